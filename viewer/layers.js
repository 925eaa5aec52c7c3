// The layers that the page draws itself, in tiles.

/** @typedef {(pen: Pen, view: Box, pixel: number) => void | Promise<void>} Drawer */

const NOT_BUILT = "#ff3b5c",
  CLOSE_UP_ZOOM = 2;

/** @param {HTMLCanvasElement} canvas @param {L.Coords} coords @param {Drawer} draw */
async function drawTile(canvas, coords, draw) {
  const SIDE = 256,
    scale = 2 ** coords.z,
    { east, south } = camera.outlook,
    corner = coords.multiplyBy(SIDE);
  const sheet = element("canvas", { width: SIDE * devicePixelRatio, height: SIDE * devicePixelRatio });
  const pen = /** @type {Pen} */ (sheet.getContext("2d")),
    turn = (canvas.dataset.turn = String(Math.random()));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(scale * east[0], scale * east[1], scale * south[0], scale * south[1], -corner.x, -corner.y);
  await draw(pen, squaresWithin(corner, corner.add([SIDE, SIDE]), coords.z), 1 / scale);
  if (canvas.dataset.turn !== turn) return; // it has been asked for again meanwhile
  Object.assign(canvas, { width: sheet.width, height: sheet.height }).getContext("2d")?.drawImage(sheet, 0, 0);
}

/**
 * Adds a layer of tiles that can be renewed in place, so that nothing flickers.
 * @template {HTMLElement} Tile
 * @param {() => Tile} make
 * @param {(tile: Tile, coords: L.Coords) => Promise<unknown>} fill
 * @param {L.GridLayerOptions} options
 */
function addTiles(make, fill, options) {
  /** @type {Map<HTMLElement, () => Promise<unknown>>} */
  const shown = new Map();
  const layer = L.gridLayer({ minZoom: map.getMinZoom(), keepBuffer: 0, ...options });
  Object.assign(layer, {
    /** @param {L.Coords} coords @param {L.DoneCallback} done */
    createTile(coords, done) {
      const tile = make();
      shown.set(tile, () => fill(tile, coords));
      fill(tile, coords).finally(() => done(undefined, tile));
      return tile;
    },
  })
    .on("tileunload", ({ tile }) => shown.delete(tile))
    .addTo(map);
  return { renew: () => Promise.all([...shown.values()].map(fillAgain => fillAgain())) };
}

/** @param {Drawer} draw @param {number} zIndex */
const addDrawnLayer = (draw, zIndex) =>
  addTiles(
    () => element("canvas", {}),
    (canvas, coords) => drawTile(canvas, coords, draw),
    { zIndex },
  );

/** @param {Pen} pen */
function drawPicture(pen) {
  if (scene.picture?.image.naturalWidth) pen.drawImage(scene.picture.image, ...scene.picture.box);
}

/**
 * Each is drawn if the checkbox of its name is ticked.
 * @type {Record<string, Drawer>}
 */
const OVERLAYS = {
  async zones(pen, view, pixel) {
    for (const { style, box } of (await scene.near(view)).flatMap(feature => feature.zones)) {
      Object.assign(pen, { fillStyle: style.colour + "99", strokeStyle: "#fff9", lineWidth: pixel });
      pen.fillRect(...box);
      pen.strokeRect(...box);
      addToLegend(style);
    }
  },
  sections(pen, _, pixel) {
    for (const [x, y, width, height] of scene.whole?.sections ?? []) {
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 2 * pixel });
      pen.strokeRect(x, y, width, height);
      drawLabel(pen, `${x / 256},${y / 256}`, [x + 30 * pixel, y + 12 * pixel]);
    }
  },
  async skipped(pen, view, pixel) {
    pen.lineCap = pen.lineJoin = "round";
    for (const feature of await scene.near(grown(view, 2)))
      if (!feature.built) stroke(pen, NOT_BUILT, 3 * pixel, pathOf(feature.paths));
  },
};

/** @param {Style} style */
function addToLegend({ name, colour }) {
  const items = [...byId("legend").children];
  if (!items.some(item => item.textContent === name))
    byId("legend").insertBefore(
      element("li", {}, chip(colour), name),
      items.find(item => String(item.textContent) > name) ?? null,
    );
}

/** @param {Pen} pen @param {Box} view @param {number} pixel */
async function drawOverlays(pen, view, pixel) {
  for (const [name, draw] of Object.entries(OVERLAYS)) if (inputById(name).checked) await draw(pen, view, pixel);
}

/**
 * What is built of a feature, or else its outline as it was mapped.
 * @param {Feature} feature
 * @returns {number[][][]}
 */
function outlineOf({ plans, pieces, grounds, paths }) {
  const edges = pieces.filter(({ place }) => place <= Place.WEST);
  if (plans.length)
    return plans.flatMap(plan =>
      bordersOf(plan.box, (x, y) => plan.storeysAt(x, y) > 0).map(edge =>
        edge.map(([x, y]) => lifted(plan.box[0] + x, plan.box[1] + y, camera.floor)),
      ),
    );
  if (edges.length && !grounds.length) return edges.map(({ x, y, place }) => edgeOf(x, y, place));
  return paths.map(path =>
    path.length > 1
      ? path
      : [
          [-1, 0],
          [0, -1],
          [1, 0],
          [0, 1],
          [-1, 0],
        ].map(([x, y]) => [path[0][0] + x, path[0][1] + y]),
  );
}
