// What a feature is built as; it unpacks the lists of core/viewer/things.c. Positions are world squares.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box x, y, width and height */
/** @typedef {{ name: string, colour: string }} Style */
/** @typedef {{ name: string, floor: Style }} Room */
/** @typedef {{ order: number, style: Style, width: number, paving?: Style, fullWidth: number }} Ground */
/** @typedef {{ x: number, y: number, place: number, style?: Style }} Piece a gate has no style */
/** @typedef {{ style: Style, box: Box }} Zone */

const Place = { NORTH: 0, WEST: 1, PAVING: 2, STANDING: 3 };
const STOREY_METRES = 3;

/**
 * Cuts a flat list into records of `size` values.
 * @param {any[]} list
 * @param {number} size
 * @returns {any[][]}
 */
const records = (list, size) =>
  Array.from({ length: list.length / size }, (_, i) => list.slice(i * size, (i + 1) * size));

/**
 * Makes the first two values of each record, which count from the record before, absolute.
 * @param {number[][]} steps
 * @param {number} unit
 */
function accumulate(steps, unit) {
  let x = 0,
    y = 0;
  return steps.map(([dx, dy, ...rest]) => [(x += dx) / unit, (y += dy) / unit, ...rest]);
}

/** @param {number[][]} points @returns {Box} */
function boxAround(points) {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) [x0, y0, x1, y1] = [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x), Math.max(y1, y)];
  return [x0, y0, x1 - x0, y1 - y0];
}

/** @param {Box} box @param {number} margin @returns {Box} */
const grown = ([x, y, width, height], margin) => [x - margin, y - margin, width + 2 * margin, height + 2 * margin];

/** @param {Box} box @returns {Point} */
const middleOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @param {Box} a @param {Box} b */
const boxesMeet = (a, b) => a[0] <= b[0] + b[2] && b[0] <= a[0] + a[2] && a[1] <= b[1] + b[3] && b[1] <= a[1] + a[3];

/** One outline of a building. Within it, positions count from its box's corner. */
class Plan {
  /** @param {any[]} packed @param {Style[]} styles */
  constructor(packed, styles) {
    const [
      x,
      y,
      width,
      height,
      lowest,
      storeys,
      wall,
      roof,
      heights,
      runs,
      rooms,
      openings,
      items,
      flights,
      ...middles
    ] = packed;
    /** @type {Box} */ this.box = [x, y, width, height];
    /** @type {number} */ this.lowest = lowest;
    /** @type {number} */ this.storeys = storeys;
    this.wall = styles[wall];
    this.roof = styles[roof];
    this.styles = styles;
    /** @type {Room[]} */ this.rooms = records(rooms, 2).map(([name, floor]) => ({ name, floor: styles[floor] }));
    /** @type {{ heights: string, runs: number[], openings: number[], items: number[], flights: number[] }} */
    this.packed = { heights, runs, openings, items, flights };
    /** @type {number[][]} where a drawing of even sides, and one of odd sides, has its middle square */
    this.middles = records(middles, 2);
    /** @type {number[] | undefined} */ this.numbers = undefined;
  }

  /** @param {number} x @param {number} y @param {number} level @returns {Room | undefined} */
  roomAt(x, y, level) {
    const [, , width, height] = this.box;
    this.numbers ??= records(this.packed.runs, 2).flatMap(([number, count]) => Array(count).fill(number));
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? this.rooms[this.numbers[((level - this.lowest) * height + y) * width + x] - 1] : undefined;
  }

  /**
   * How many storeys high it is on a square.
   * @param {number} x
   * @param {number} y
   */
  storeysAt(x, y) {
    let storeys = this.storeys;
    while (storeys > 0 && !this.roomAt(x, y, storeys - 1)) storeys--;
    return storeys;
  }

  /**
   * Metres above the eaves, at a corner of the grid.
   * @param {number} x
   * @param {number} y
   */
  roofRiseAt(x, y) {
    return parseInt(this.packed.heights[y * (this.box[2] + 1) + x] ?? "0", 36) / 2;
  }

  /** @returns {Generator<Point>} from the north-west to the south-east */
  *squares() {
    for (let y = 0; y < this.box[3]; y++) for (let x = 0; x < this.box[2]; x++) yield [x, y];
  }
}

/** @param {any[][][]} packed one for each object @param {Style[]} styles */
function unpackThings(packed, styles) {
  return {
    plans: packed.filter(([plan]) => plan.length).map(([plan]) => new Plan(plan, styles)),
    /** @type {Ground[]} */
    grounds: packed
      .flatMap(([, ground]) => records(ground, 5))
      .map(([order, style, width, paving, full]) => ({
        order,
        style: styles[style],
        width: width / 10,
        paving: styles[paving],
        fullWidth: full / 10,
      })),
    /** @type {Piece[]} */
    pieces: packed
      .flatMap(([, , pieces]) => accumulate(records(pieces, 4), 1))
      .map(([x, y, place, style]) => ({ x, y, place, style: style ? styles[style] : undefined })),
    /** @type {Zone[]} */
    zones: packed
      .flatMap(([, , , zones]) => records(zones, 5))
      .map(([style, x, y, width, height]) => ({ style: styles[style], box: [x, y, width, height] })),
  };
}
