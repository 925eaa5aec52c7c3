// Finding a feature or a spot by what people type: an address, a name, an id or a link.

/** Words that an address may have or lack, and that are often cut short. */
const FILLERS = new Set(
  `улица ул дом д переулок пер проспект пр площадь пл вулиця вул street st road rd avenue ave
  lane ln drive dr court ct house no nr strasse str rue calle via ulica ul`.split(/\s+/),
);

/**
 * Without capitals or accents, which also makes ё into е.
 * @param {string} text
 */
const wordsOf = text =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .match(/\p{L}+|\p{N}+\p{L}*/gu) ?? [];

/**
 * The ids that a text names exactly.
 * @param {string} text
 */
function idsIn(text) {
  const TYPES = ["way", "node", "relation"];
  const [, type, number] =
    text.match(/\b(node|way|relation)[/= ](-?\d+)/i) ??
    text.match(/^([nwr])(\d+)$/i) ??
    text.match(/^()(\d{5,})$/) ??
    [];
  const named = TYPES.filter(each => number && each.startsWith(type.toLowerCase())).map(
    each => `osm-${each}-${number}`,
  );
  return [text.replace(/^geo-/, ""), ...named];
}

/**
 * A link's marker or its middle, or a latitude and a longitude.
 * @param {string} text
 * @returns {Point | undefined}
 */
function degreesIn(text) {
  const marker = ["mlon", "mlat"].map(name => text.match(new RegExp(`[?&]${name}=(-?[\\d.]+)`))?.[1]);
  const [, lat, lon] =
    text.match(/map=[\d.]+\/(-?[\d.]+)\/(-?[\d.]+)/) ?? text.match(/(?:^|@)(-?\d+\.\d+), *(-?\d+\.\d+)/) ?? [];
  const [x, y] = (marker.every(Boolean) ? marker : [lon, lat]).map(Number);
  return isFinite(x + y) ? [x, y] : undefined;
}

/**
 * How badly a title fits the typed words, each of which takes up one of its own; undefined if it does not.
 * @param {string[]} typed
 * @param {string[]} title
 */
function misfit(typed, title) {
  const left = [...title];
  let cost = 0;
  for (const word of typed) {
    const exact = left.indexOf(word),
      at = exact >= 0 ? exact : left.findIndex(own => own.startsWith(word));
    if (at < 0 && !(FILLERS.has(word) && typed.some(other => !FILLERS.has(other)))) return undefined;
    if (at >= 0) left.splice(at, 1);
    // A part of a number is a worse match than any number of parts of words.
    cost += exact >= 0 ? 0 : /^\d/.test(word) ? 1000 : 10;
  }
  return cost + left.filter(word => !FILLERS.has(word)).length;
}

/**
 * The best come first, and a mapped feature before what was generated for it.
 * @param {Entry[]} entries
 * @param {string} text
 */
function matchesOf(entries, text) {
  const ids = idsIn(text),
    typed = wordsOf(text),
    order = new Intl.Collator(undefined, { numeric: true }).compare;
  const exact = entries.filter(entry => ids.includes(entry.id));
  if (exact.length || ids.length > 1) return exact;
  return entries
    .map(entry => ({
      entry,
      cost: entry.title && typed.length ? misfit(typed, (entry.words ??= wordsOf(entry.title))) : undefined,
    }))
    .map(({ entry, cost }) => ({ entry, cost: cost ?? (/\D{3}/.test(text) && entry.id.includes(text) ? 1e6 : NaN) }))
    .filter(({ cost }) => !isNaN(cost))
    .sort((a, b) => a.cost - b.cost || +!a.entry.degrees - +!b.entry.degrees || order(a.entry.title, b.entry.title))
    .map(({ entry }) => entry);
}

/** @param {Edition} edition @param {string} text @returns {Promise<Child[]>} */
async function searchResults(edition, text) {
  const MOST = 20,
    found = matchesOf(await edition.index(), text),
    degrees = degreesIn(text);
  const links = found.slice(0, MOST).map(({ id, kind, title }) => linkTo(id, `${title || id} (${kind})`));
  if (found.length) return [...links, found.length > MOST ? `and ${found.length - MOST} more` : ""];
  if (idsIn(text).length > 1) return [`This map has no feature ${idsIn(text)[1]}.`];
  if (!degrees) return ["Nothing was found."];
  const square = await edition.squareAt(degrees);
  if (!boxesMeet(edition.box, [...square, 0, 0])) return ["That place is not on this map."];
  return [element("a", { href: "#", onclick: event => (event.preventDefault(), visit(square)) }, "Go to that place")];
}

async function showMatches() {
  const text = inputById("search").value.trim();
  const results = text && scene.any ? await searchResults(scene.any, text) : [];
  if (text === inputById("search").value.trim()) byId("found").replaceChildren(...results);
}
