// The page's address holds all that is shown, so that a copied link or a reload shows the same:
// #ID?at=X,Y,ZOOM&view=isometric&storey=0&layers=zones,skipped

/** @param {string} id @param {string} text */
const linkTo = (id, text) => element("a", { href: "#" + encodeURIComponent(id) }, text);

/** @param {string} id of the chosen feature, or empty */
function writeAddress(id) {
  const at = [...squareOf(map.getCenter()).map(value => +value.toFixed(1)), map.getZoom()];
  const layers = Object.keys(OVERLAYS).filter(name => inputById(name).checked);
  const parts = [
    `at=${at}`,
    inputById("view").value === "above" ? "" : `view=${inputById("view").value}`,
    camera.storey === UNCUT ? "" : `storey=${camera.storey}`,
    layers.length ? `layers=${layers}` : "",
  ];
  history.replaceState(null, "", `#${encodeURIComponent(id)}?${parts.filter(Boolean).join("&")}`);
}

/** If it has a position, this also sets the controls as it says. */
function readAddress() {
  const [name, query] = location.hash.slice(1).split("?"),
    values = new URLSearchParams(query);
  const at = values.get("at")?.split(",").map(Number),
    placed = at?.length === 3 && at.every(isFinite);
  for (const [id, usual] of placed
    ? [
        ["view", "above"],
        ["storey", String(UNCUT)],
      ]
    : []) {
    inputById(id).value = values.get(id) ?? usual;
    inputById(id).value ||= usual;
  }
  for (const layer of placed ? Object.keys(OVERLAYS) : [])
    inputById(layer).checked = Boolean(values.get("layers")?.split(",").includes(layer));
  return {
    id: new URLSearchParams("id=" + name.replaceAll("+", "%2B").replaceAll("&", "%26")).get("id"),
    at: placed ? at : undefined,
  };
}
