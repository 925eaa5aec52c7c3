// Looking at the map and choosing a feature, by pointer, touch or keyboard.

/** What the offline page and the live one do differently. */
const hooks = {
  /**
   * How the chosen feature can be changed.
   * @type {(feature: Feature) => Child[]}
   */
  changes: () => [],
  /**
   * Takes a click on the ground before it chooses anything.
   * @type {(ground: Point) => boolean}
   */
  takeClick: () => false,
  /** @type {{ renew: () => Promise<unknown> }[]} */
  layers: [],
};

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{ id: string, feature?: Feature, others: Feature[] }} */
const choice = { id: "", others: [] };
const highlight = L.polyline([], { color: "#ffe600", weight: 3, interactive: false });
const overlays = addDrawnLayer(drawOverlays, 3);

/**
 * The height at which a building shows over this ground; -1 if it does not.
 * @param {Plan} plan
 * @param {Point} ground
 */
function heightOver(plan, ground) {
  const cut = camera.storey < plan.storeys;
  for (let z = cut ? camera.floor : plan.storeys * STOREY_METRES + 1; z >= Math.min(0, camera.floor); z -= 0.5) {
    const [x, y] = lifted(...ground, -z).map((value, axis) => Math.floor(value) - plan.box[axis]);
    if (plan.storeysAt(x, y) && z <= plan.storeysAt(x, y) * STOREY_METRES + 1) return Math.max(z, 0);
  }
  return -1;
}

/**
 * How far in front a feature is at a spot: buildings first, then fences, ways and land. Undefined if it is not there.
 * @param {Feature} feature
 * @param {Point} ground
 */
function prominence({ plans, pieces, grounds, paths, built, closed, box, id }, ground) {
  const reach = 6 / 2 ** map.getZoom(),
    pen = /** @type {Pen} */ (element("canvas", {}).getContext("2d"));
  const height = Math.max(-1, ...plans.map(plan => heightOver(plan, ground)));
  const edges = pieces.filter(({ place }) => place <= Place.WEST),
    width = grounds[0]?.width;
  if (id.startsWith("put-") && boxesMeet(box, [...lifted(...ground, -camera.floor), 0, 0])) return 200;
  if (plans.length) return height < 0 ? undefined : 10 + height;
  if (
    edges.some(({ x, y, place }) =>
      [0, 1].some(z => boxesMeet(grown([...lifted(x, y, z), 1 - place, place], reach), [...ground, 0, 0])),
    )
  )
    return grounds.length ? 2 : 3;
  if ((!built && !inputById("skipped").checked) || (edges.length && !grounds.length)) return undefined;
  pen.lineWidth = Math.max(width ?? 0, 2 * reach);
  if (closed && !width) return pen.isPointInPath(pathOf(paths), ...ground, "evenodd") ? (built ? 1 : 4) : undefined;
  return pen.isPointInStroke(pathOf(paths), ...ground) ? (width ? 2 : 4) : undefined;
}

/**
 * Of equals, the smaller comes first.
 * @param {Point} ground
 */
async function featuresAt(ground) {
  const HIGHEST = 40;
  return (await scene.near(grown(boxAround([ground, lifted(...ground, -HIGHEST)]), 8)))
    .map(feature => ({ feature, rank: prominence(feature, ground) ?? 0 }))
    .filter(({ rank }) => rank)
    .sort((a, b) => b.rank - a.rank || a.feature.box[2] * a.feature.box[3] - b.feature.box[2] * b.feature.box[3])
    .map(({ feature }) => feature);
}

async function showChoice() {
  const { feature, others } = choice;
  const parent = feature?.parent ? await scene.find(feature.parent, grown(feature.box, 50)) : undefined;
  if (feature !== choice.feature) return;
  highlight.setLatLngs(feature ? outlineOf(feature).map(line => line.map(latLngOf)) : []);
  refill(
    byId("details"),
    feature
      ? describe(feature, { parent, others, changes: hooks.changes(feature) })
      : [element("p", {}, "Click anything on the map to see why it is as it is, and how to change it.")],
  );
}

/** @param {Feature | undefined} feature @param {Feature[]} others */
async function choose(feature, others = []) {
  Object.assign(choice, { id: feature?.id ?? "", feature, others });
  byId("found").replaceChildren();
  say("");
  writeAddress(choice.id);
  await showChoice();
  byId("panel").scrollTop = 0;
}

/** @param {Point} ground */
async function clickAt(ground) {
  if (hooks.takeClick(ground)) return;
  const [first, ...others] = await featuresAt(ground);
  await choose(first, others);
}

/** @param {Point} square */
function visit(square) {
  lookAt([...square, 1, 1], 4);
  return clickAt(square);
}

/** Shows the map as the controls say. */
function obeyControls() {
  const outlook = OUTLOOKS[inputById("view").value === "above" ? "above" : "isometric"],
    middle = map.getCenter();
  camera.storey = Number(inputById("storey").value);
  byId("legend").hidden = !inputById("zones").checked;
  if (outlook !== camera.outlook) {
    camera.outlook = outlook;
    map.setView(middle, map.getZoom(), /** @type {L.ZoomPanOptions} */ ({ reset: true }));
  } else {
    for (const layer of [overlays, ...hooks.layers]) layer.renew();
  }
  writeAddress(choice.id);
  showChoice();
}

async function followAddress() {
  const { id, at } = readAddress();
  if (at) map.setView(latLngOf(at), at[2], { animate: false });
  obeyControls();
  const feature = id ? await scene.find(id, at && grown([at[0], at[1], 0, 0], 100)) : undefined;
  if (feature && !at && feature.box[2]) lookAt(grown(feature.box, 8), 4);
  await choose(feature);
  if (id && !feature) say(`This map has no feature ${id}.`);
}

/** @param {L.LatLng} latLng */
function showPosition(latLng) {
  byId("position").textContent = `Square ${lifted(...squareOf(latLng), -camera.floor)
    .map(Math.floor)
    .join(", ")} ·`;
}

/** @param {KeyboardEvent} event */
function pressOnMap(event) {
  const way = ARROWS[event.key];
  const zoom = { "+": 1, "=": 1, "-": -1 }[event.key],
    step = event.shiftKey ? Math.max(1, 2 ** map.getZoom()) : 80;
  if (event.target !== byId("map") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (way) map.panBy([way[0] * step, way[1] * step], { animate: false });
  else if (zoom) map.setZoom(map.getZoom() + zoom, { animate: false });
  else if (event.key === "Enter" || event.key === " ") clickAt(squareOf(map.getCenter()));
  else return;
  event.preventDefault();
}

/** @param {Edition} edition */
function showNames({ name, credit }) {
  document.title = byId("name").textContent = name;
  byId("credit").textContent = credit;
}

/**
 * Call it once the scene has an edition.
 * @param {Edition} edition
 */
function startViewer(edition) {
  const levels = Array.from({ length: 13 }, (_, i) => i - 1),
    showAll = () => lookAt(scene.any?.box ?? edition.box, 4);
  byId("storey").append(
    new Option("Roofs on", String(UNCUT)),
    ...levels.map(level => new Option(storeyName(level), String(level))),
  );
  showNames(edition);
  showAll();
  highlight.addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  map.on("click", ({ latlng }) => clickAt(squareOf(latlng)));
  map.on("mousemove", ({ latlng }) => showPosition(latlng));
  map.on("move", () => showPosition(map.getCenter()));
  map.on("moveend", () => writeAddress(choice.id));
  showPosition(map.getCenter());
  byId("map").onkeydown = pressOnMap;
  byId("whole").onclick = showAll;
  for (const id of ["view", "storey", ...Object.keys(OVERLAYS)]) byId(id).onchange = obeyControls;
  byId("search").oninput = showMatches;
  byId("search").onkeydown = async ({ key }) => {
    if (key === "Enter") await showMatches().then(() => byId("found").querySelector("a")?.click());
  };
  onhashchange = followAddress;
  return followAddress();
}
