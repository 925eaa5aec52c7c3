// How the map is looked at. To Leaflet, a latitude is a square's y and a longitude its x.

/** As in core/preview/scene.c: where a step east and south leads in the picture, and what a metre of height hides. */
const OUTLOOKS = {
  above: { east: [1, 0], south: [0, 1], hides: [-0.25, -0.5] },
  isometric: { east: [1, 0.5], south: [-1, 0.5], hides: [-1, -1] },
};
const UNCUT = 32;

const camera = {
  outlook: OUTLOOKS.above,
  storey: UNCUT, // all above it is cut away

  /** Metres up to the floor that is looked at. */
  get floor() {
    return this.storey === UNCUT ? 0 : this.storey * STOREY_METRES;
  },
};

/**
 * The ground that a point at some height hides.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @returns {Point}
 */
const lifted = (x, y, z) => [x + z * camera.outlook.hides[0], y + z * camera.outlook.hides[1]];

/** @param {number[]} square */
const latLngOf = ([x, y]) => L.latLng(y, x);

/** @param {L.LatLng} latLng @returns {Point} */
const squareOf = ({ lat, lng }) => [lng, lat];

const map = L.map("map", {
  crs: L.Util.extend({}, L.CRS.Simple, {
    transformation: new L.Transformation(1, 0, 1, 0),
    projection: {
      /** @param {L.LatLng} latLng */
      project({ lat, lng }) {
        const { east, south } = camera.outlook;
        return L.point(lng * east[0] + lat * south[0], lng * east[1] + lat * south[1]);
      },
      /** @param {L.Point} point */
      unproject({ x, y }) {
        const { east, south } = camera.outlook,
          area = east[0] * south[1] - east[1] * south[0];
        return L.latLng((y * east[0] - x * east[1]) / area, (x * south[1] - y * south[0]) / area);
      },
    },
    /** @param {L.LatLng} a @param {L.LatLng} b */
    distance: (a, b) => Math.hypot(a.lng - b.lng, a.lat - b.lat) * (scene.any?.metresPerSquare ?? 1),
  }),
  minZoom: -7,
  maxZoom: 6,
  keyboard: false,
  attributionControl: false,
  fadeAnimation: false,
  doubleClickZoom: false,
  tap: false,
});

/**
 * The squares that show within two corners, in pixels.
 * @param {L.Point} least
 * @param {L.Point} most
 * @param {number} zoom
 */
const squaresWithin = (least, most, zoom) =>
  boxAround(
    [least, most, L.point(least.x, most.y), L.point(most.x, least.y)].map(pixel =>
      squareOf(map.unproject(pixel, zoom)),
    ),
  );

/** @param {Box} box @param {number} closest */
function lookAt([x, y, width, height], closest) {
  const corners = [
    [x, y],
    [x + width, y],
    [x, y + height],
    [x + width, y + height],
  ];
  const size = L.bounds(corners.map(corner => map.project(latLngOf(corner), 0))).getSize(),
    room = map.getSize();
  const zoom = Math.floor(Math.log2(Math.min(room.x / size.x, room.y / size.y)));
  map.setView(latLngOf([x + width / 2, y + height / 2]), Math.min(zoom, closest), { animate: false });
}
