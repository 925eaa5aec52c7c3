// The pictures that the server draws from the cells.

const TILE_PIXELS = 256,
  FURTHEST_DRAWN_ZOOM = 0,
  FURTHEST_SPRITE_ZOOM = 3;

/** On a dense screen, a tile is one of the next zoom at half its size. */
const tileDoubling = devicePixelRatio > 1.4 ? 1 : 0;

/** @param {() => string} versionOf changes whenever the pictures do */
function addServerTiles(versionOf) {
  /** @param {HTMLImageElement} image @param {L.Coords} coords */
  function fill(image, { x, y, z }) {
    const zoom = z + tileDoubling,
      chosen = inputById("view").value;
    const view = chosen === "sprites" && zoom < FURTHEST_SPRITE_ZOOM ? "isometric" : chosen;
    image.src = addressOf("tile", { view, storey: camera.storey, z: zoom, x, y, of: versionOf() });
    // Where there is no map, the answer is empty. A newer request also ends this one.
    return image.decode().then(
      () => image.classList.remove("blank"),
      () => image.classList.toggle("blank", image.complete),
    );
  }
  return addTiles(() => element("img", { alt: "" }), fill, {
    zIndex: 2,
    minZoom: FURTHEST_DRAWN_ZOOM,
    tileSize: TILE_PIXELS >> tileDoubling,
    updateWhenZooming: false,
  });
}

/** Tells the server which squares to lay out first: those under the tiles in view. */
function sendFocus() {
  const side = TILE_PIXELS >> tileDoubling,
    { min, max } = map.getPixelBounds();
  if (!min || !max) return undefined;
  const [x, y, width, height] = squaresWithin(
    min.divideBy(side).floor().multiplyBy(side),
    max.divideBy(side).ceil().multiplyBy(side),
    map.getZoom(),
  );
  return request("POST", "focus", {
    x0: Math.floor(x),
    y0: Math.floor(y),
    x1: Math.ceil(x + width),
    y1: Math.ceil(y + height),
  });
}
