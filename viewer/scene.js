// The map's data; it unpacks the pieces of core/viewer/data.c as they are needed.

/** @typedef {{ field: string, value: string, place: string, tag: string }} Origin */
/** @typedef {ReturnType<typeof unpackFeature>} Feature */
/**
 * @typedef {object} Entry a feature in the index
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {Box} box
 * @property {Point} [degrees] a generated feature has none
 * @property {string[]} [words] of its title, once it has been searched
 */

/** @param {(string | undefined)[]} parts a name, a street and a number */
const titleFrom = ([name, ...address]) => [name, address.join(" ").trim()].filter(Boolean).join(", ");

/** @param {any[]} packed @param {Style[]} styles @param {Origin[]} origins */
function unpackFeature(packed, styles, origins) {
  const [id, parent, kind, built, reason, x, y, width, height, tags, closed, paths, results, ...rest] = packed;
  const [line, model, unused, whyUnused, ...things] = rest;
  return {
    id: String(id),
    parent: String(parent),
    kind: String(kind),
    built: Boolean(built),
    reason: String(reason),
    box: /** @type {Box} */ ([x, y, width, height]),
    tags: /** @type {Map<string, string>} */ (new Map(/** @type {any} */ (records(tags, 2)))),
    closed: Boolean(closed),
    paths: /** @type {number[][]} */ (paths).map(steps => accumulate(records(steps, 2), 10)),
    results: /** @type {[string, ...number[]][]} */ (results).map(([layer, ...numbers]) => ({
      layer,
      origins: numbers.map(number => origins[number]),
    })),
    line: String(model ? line.replace(`"${model}"`, () => `"${id}"`) : line),
    unused: String(unused),
    whyUnused: String(whyUnused),
    ...unpackThings(things, styles),
  };
}

/** @param {Feature} feature @param {string} field */
const decided = (feature, field) =>
  feature.results.flatMap(({ origins }) => origins).find(origin => origin.field === field)?.value;

/** @param {Feature} feature */
function titleOf(feature) {
  const { tags } = feature,
    address = decided(feature, "address");
  return titleFrom([
    tags.get("name"),
    ...(address ? [address] : [tags.get("addr:street"), tags.get("addr:housenumber")]),
  ]);
}

/** The map as one run of the rules made it. */
class Edition {
  /** @param {(name: string) => Promise<any[]>} read @param {any[]} head */
  constructor(read, head) {
    const [name, credit, x, y, width, height, metres, blockSide, ground, compass, styles, origins, sections, blocks] =
      head;
    this.read = read;
    this.name = String(name);
    this.credit = String(credit);
    /** @type {Box} */ this.box = [x, y, width, height];
    this.metresPerSquare = Number(metres);
    this.blockSide = Number(blockSide);
    /** @type {Style[]} */ this.styles = records(styles, 2).map(([style, rgb]) => ({
      name: style,
      colour: colourOf(rgb),
    }));
    this.ground = this.styles[ground];
    /** @type {number[][]} */ this.compass = records(compass, 2);
    /** @type {Origin[]} */
    this.origins = records(origins, 4).map(([field, value, place, tag]) => ({ field, value, place, tag }));
    this.sections = /** @type {Box[]} */ (records(sections, 4));
    /** @type {string[]} */ this.blockNames = blocks;
    /** @type {Map<string, Promise<Feature[]>>} */ this.blocks = new Map();
    /** @type {Promise<Entry[]> | undefined} */ this.entries = undefined;
  }

  /** @param {(name: string) => Promise<any[]>} read */
  static async open(read) {
    return new Edition(read, await read("head"));
  }

  /** @param {string} name */
  block(name) {
    const features =
      this.blocks.get(name) ??
      this.read(name).then(all => all.map(packed => unpackFeature(packed, this.styles, this.origins)));
    this.blocks.set(name, features);
    return features;
  }

  /**
   * A feature reaches at most half a block beyond its own.
   * @param {Box} box
   */
  async near(box) {
    const side = this.blockSide;
    const names = this.blockNames.filter(name => {
      const [x, y] = name.split("_").map(Number);
      return name === "wide" || boxesMeet(grown([x * side, y * side, side, side], side / 2), box);
    });
    return (await Promise.all(names.map(name => this.block(name)))).flat().filter(each => boxesMeet(each.box, box));
  }

  index() {
    return (this.entries ??= this.read("index").then(packed =>
      records(packed, 11).map(([id, kind, name, street, number, x, y, width, height, lon, lat]) => ({
        id,
        kind,
        title: titleFrom([name, street, number]),
        box: [x, y, width, height],
        degrees: lon || lat ? [lon / 1e6, lat / 1e6] : undefined,
      })),
    ));
  }

  /** @param {string} id @param {Box} [lastSeen] spares reading the index @returns {Promise<Feature | undefined>} */
  async find(id, lastSeen) {
    const box = lastSeen ?? (await this.index()).find(entry => entry.id === id)?.box;
    return (box && (await this.near(box)).find(feature => feature.id === id)) ?? (lastSeen && this.find(id));
  }

  /**
   * Straightening moves things, so it counts from the mapped feature that is nearest in degrees.
   * @param {Point} degrees
   * @returns {Promise<Point>}
   */
  async squareAt([lon, lat]) {
    const [middle, at, east, north] = this.compass;
    /** @param {number[]} from @param {number[]} square @returns {Point} */
    const countedFrom = (from, square) => [
      square[0] + (lon - from[0]) * east[0] + (lat - from[1]) * north[0],
      square[1] + (lon - from[0]) * east[1] + (lat - from[1]) * north[1],
    ];
    let best = { distance: 200, square: countedFrom(middle, at) };
    for (const { degrees, box } of await this.index()) {
      const distance = degrees ? Math.hypot(...countedFrom(degrees, [0, 0])) + (box[2] + box[3]) / 4 : Infinity;
      if (degrees && distance < best.distance) best = { distance, square: countedFrom(degrees, middleOf(box)) };
    }
    return best.square;
  }
}

/** What the page shows. While the whole map is being laid out again, a draft stands in for part of it. */
const scene = {
  /** @type {Edition | undefined} */ whole: undefined,
  /** @type {{ edition: Edition, box: Box } | undefined} */ draft: undefined,
  /** @type {{ image: HTMLImageElement, box: Box } | undefined} of the whole map */ picture: undefined,

  get any() {
    return this.whole ?? this.draft?.edition;
  },

  /** @param {Box} box */
  async near(box) {
    const drafted = this.draft && boxesMeet(this.draft.box, [...middleOf(box), 0, 0]) && box[2] < this.draft.box[2];
    return (await (drafted ? this.draft?.edition : this.any)?.near(box)) ?? [];
  },

  /** @param {string} id @param {Box} [lastSeen] */
  async find(id, lastSeen) {
    return (await this.draft?.edition.find(id, lastSeen)) ?? this.whole?.find(id, lastSeen);
  },
};
