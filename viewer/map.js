// The camera, and what the user does with it. The page's address names the chosen feature.

const canvas = byId("map"), mapPen = canvas.getContext("2d");
const picture = Object.assign(new Image(), { src: "preview.png", onload: redraw });
const camera = { x: 0, y: 0, scale: 1 }; // the square in the middle, and pixels for each square
const CLOSE_UP = 3, CLOSEST = 64;
let chosen, frame;

const squareAt = (left, top) => [
  camera.x + (left - canvas.clientWidth / 2) / camera.scale,
  camera.y + (top - canvas.clientHeight / 2) / camera.scale,
];

function draw() {
  const pixel = 1 / camera.scale, [x, y] = squareAt(0, 0);
  const view = [x, y, canvas.clientWidth * pixel, canvas.clientHeight * pixel];
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  mapPen.scale(camera.scale * devicePixelRatio, camera.scale * devicePixelRatio);
  mapPen.translate(-x, -y);
  if (picture.naturalWidth) mapPen.drawImage(picture, ...mapBox);
  if (camera.scale >= CLOSE_UP) drawCloseUp(mapPen, view, pixel);
  for (const [name, overlay] of Object.entries(overlays))
    if (byId(name).checked) overlay(mapPen, view, pixel);
  if (chosen) stroke(mapPen, CHOSEN, 2 * pixel, outlineOf(chosen));
}

function redraw() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
}

const scaleToFit = ([, , width, height]) => Math.min(canvas.clientWidth / width, canvas.clientHeight / height);

function lookAt([x, y, width, height], margin = 0) {
  const scale = scaleToFit([x, y, width + 2 * margin, height + 2 * margin]);
  Object.assign(camera, { x: x + width / 2, y: y + height / 2, scale: Math.max(scale, scaleToFit(mapBox)) });
  redraw();
}

function pan(right, down) {
  camera.x += right / camera.scale;
  camera.y += down / camera.scale;
  redraw();
}

// The square under the given pixel stays there.
function zoom(factor, left = canvas.clientWidth / 2, top = canvas.clientHeight / 2) {
  const before = squareAt(left, top);
  camera.scale = Math.min(Math.max(camera.scale * factor, scaleToFit(mapBox) / 2), CLOSEST);
  const after = squareAt(left, top);
  pan((before[0] - after[0]) * camera.scale, (before[1] - after[1]) * camera.scale);
}

function isAt(feature, x, y) {
  const reach = 5 / camera.scale, { plans, edges, closed, width } = feature;
  if (!feature.box || !boxesMeet(feature.box, [x, y, 0, 0], 30 + reach)) return false;
  if (feature.skipped && !byId("skipped").checked) return false;
  if (plans.length) return plans.some(plan => plan.roomAt(Math.floor(x) - plan.box[0], Math.floor(y) - plan.box[1], 0));
  if (edges.length) return edges.some(([ex, ey, west]) => boxesMeet([ex, ey, +!west, +west], [x, y, 0, 0], reach));
  mapPen.resetTransform();
  mapPen.lineWidth = Math.max(width ?? 0, 2 * reach);
  return closed && !width ? mapPen.isPointInPath(outlineOf(feature), x, y, "evenodd")
    : mapPen.isPointInStroke(outlineOf(feature), x, y);
}

// What is built comes before the land under it, and then the smaller before the larger.
function chooseAt(x, y) {
  const rank = feature =>
    feature.plans.length ? 0 : feature.edges.length ? 1 : feature.width || !feature.closed ? 2 : 3;
  const area = ({ box }) => box[2] * box[3];
  const [first, ...others] = features.filter(feature => isAt(feature, x, y))
    .sort((a, b) => rank(a) - rank(b) || area(a) - area(b));
  if (!first) return;
  showDetails(chosen = first, others);
  history.replaceState(null, "", "#" + encodeURIComponent(first.id));
  redraw();
}

function followAddress() {
  const named = features.find(feature => "#" + encodeURIComponent(feature.id) === location.hash);
  if (!named) return;
  showDetails(chosen = named, []);
  showMatches("");
  const corners = named.plans.flatMap(({ box: [x, y, width, height] }) => [[x, y], [x + width, y + height]]);
  if (named.box) lookAt(boxAround(corners) ?? named.box, 20);
}

let drag;
canvas.onpointerdown = event => drag = { left: event.clientX, top: event.clientY, distance: 0 };
canvas.onpointermove = event => {
  byId("position").textContent = `Square ${squareAt(event.offsetX, event.offsetY).map(Math.floor)} ·`;
  if (!drag || !event.buttons) return;
  const right = drag.left - event.clientX, down = drag.top - event.clientY;
  drag = { left: event.clientX, top: event.clientY, distance: drag.distance + Math.hypot(right, down) };
  pan(right, down);
};
canvas.onclick = event => drag?.distance > 4 || chooseAt(...squareAt(event.offsetX, event.offsetY));
canvas.onwheel = event => {
  event.preventDefault();
  zoom(2 ** (-event.deltaY / (event.deltaMode ? 8 : 300)), event.offsetX, event.offsetY);
};
canvas.onkeydown = ({ key }) => ({
  ArrowLeft: () => pan(-80, 0), ArrowRight: () => pan(80, 0), ArrowUp: () => pan(0, -80), ArrowDown: () => pan(0, 80),
  "+": () => zoom(2), "=": () => zoom(2), "-": () => zoom(0.5),
})[key]?.();
byId("closer").onclick = () => zoom(2);
byId("further").onclick = () => zoom(0.5);
byId("whole").onclick = () => lookAt(mapBox);
byId("search").oninput = event => showMatches(event.target.value);
byId("search").onkeydown = ({ key }) => key !== "Enter" || byId("found").querySelector("a")?.click();
byId("found").onclick = ({ target }) => target.hash !== location.hash || followAddress();
for (const name in overlays) byId(name).onchange = redraw;
onresize = redraw;
onhashchange = followAddress;

document.title = byId("name").textContent = mapName;
byId("credit").textContent = credit;
lookAt(mapBox);
followAddress();
