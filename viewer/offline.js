// index.html, which holds its own data and draws the map itself.

/** @param {Feature} feature @returns {Child[]} */
function lineToCopy({ line }) {
  if (!line) return [];
  const text = element("textarea", {
    id: "override",
    rows: 3,
    spellcheck: false,
    value: line,
    ariaLabel: "A rule for it",
  });
  const copy = button("Copy", () => {
    text.select();
    navigator.clipboard?.writeText(text.value).then(() => (copy.textContent = "Copied"));
  });
  const advice = line.endsWith("{ skip = false }")
    ? "Add it to the end of your rule file, and build again."
    : "Add it to the end of your rule file, change a value or add a field from below, and build again.";
  return [heading("To change it"), text, copy, element("span", { className: "aside" }, ` ${advice} Or use pzc serve.`)];
}

/** @param {Edition} edition @returns {Drawer} */
const drawerOf = edition => async (pen, view, pixel) => {
  if (pixel > 2 ** -CLOSE_UP_ZOOM) return drawPicture(pen);
  const [x, y, width, height] = view,
    HIGHEST = 40;
  const features = await edition.near(grown(boxAround([[x, y], lifted(x + width, y + height, -HIGHEST)]), 2));
  pen.rect(...edition.box);
  pen.clip();
  pen.fillStyle = edition.ground.colour;
  pen.fillRect(...grown(view, 1));
  drawCloseUp(pen, features, grown(view, 1), pixel);
};

Edition.open(async name => JSON.parse(String(byId("piece-" + name).textContent))).then(edition => {
  const base = addDrawnLayer(drawerOf(edition), 1);
  scene.whole = edition;
  scene.picture = { image: element("img", { src: "preview.png", onload: base.renew }), box: edition.box };
  hooks.changes = lineToCopy;
  hooks.layers.push(base);
  return startViewer(edition);
});
