// The side panel. Whatever comes from the map's data enters the page as text, never as markup.

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const heading = text => element("h3", {}, text);
const table = rows =>
  element("table", {}, ...rows.map(row => element("tr", {}, ...row.map(cell => element("td", {}, cell)))));
const linkTo = (feature, text) => element("a", { href: "#" + encodeURIComponent(feature.id) }, text);

function overrideSection(value) {
  if (!value) return [];
  const line = element("textarea", { id: "override", rows: 3, spellcheck: false, value });
  const copy = element("button", {}, "Copy");
  copy.onclick = () => {
    line.select();
    navigator.clipboard?.writeText(line.value).then(() => copy.textContent = "Copied");
  };
  const advice = value.endsWith("{ skip = false }") ? " Add it to the end of your rule file, and build again."
    : " Add it to the end of your rule file, change a value or add a field from below, and build again.";
  return [heading("To change it"), line, copy, element("span", { className: "aside" }, advice)];
}

function planSections(plan, index, plans) {
  const WIDTH = 380, MOST_HEIGHT = 420, [, , columns, rows] = plan.box;
  const scale = Math.min(WIDTH / (columns + 1), MOST_HEIGHT / (rows + 1), 36), sharp = devicePixelRatio;
  return Array.from({ length: plan.storeys - plan.lowest }, (_, i) => plan.lowest + i).flatMap(level => {
    const canvas = element("canvas", { width: WIDTH * sharp, height: (rows + 1) * scale * sharp });
    const pen = canvas.getContext("2d");
    pen.scale(scale * sharp, scale * sharp);
    pen.translate(0.5, 0.5);
    drawPlan(pen, plan, level, 1 / scale, true);
    const storey = level < 0 ? "Cellar" : level ? `Storey ${level}` : "Ground floor";
    return [heading(plans.length > 1 ? `${storey} of outline ${index + 1}` : storey), canvas];
  });
}

function resultSection({ layer, origins }, { unused, why }) {
  const source = ({ field, place, tag }) =>
    place + (tag ? `, from ${tag}` : "") + (field === unused ? `; not in use: ${why}` : "");
  return [heading(`Decided as ${layer}`), table(origins.map(origin => [origin.field, origin.value, source(origin)]))];
}

// `others` lie under the same click.
function showDetails(feature, others) {
  const offer = offerFor(feature);
  byId("details").replaceChildren(
    element("h2", {}, titleOf(feature) || feature.kind),
    element("div", { className: "aside" }, `${feature.id} · ${feature.kind} · ${feature.outcome}`),
    element("p", {}, feature.reason),
    ...overrideSection(offer.line),
    ...feature.plans.flatMap(planSections),
    heading("Tags"), table([...feature.tags]),
    ...feature.ruleResults.flatMap(ruleResult => resultSection(ruleResult, offer)),
    ...others.length ? [heading("Also here"), table(others.map(other => [other.kind, linkTo(other, other.id)]))] : []);
}

const wordsOf = text => text.toLowerCase().split(/[\s,]+/).filter(Boolean);

// How badly a feature fits a search: 0 is exactly, and undefined not at all.
function misfitTo(query) {
  const [, type, number] = query.match(/\b(node|way|relation)\/(-?\d+)/) ?? [];
  const typed = query.trim().replace(/^geo-/, ""), id = type ? `osm-${type}-${number}` : typed, words = wordsOf(query);
  // A part of a number is a worse match than any number of parts of words.
  const cost = word => /^\d/.test(word) ? words.length : 1;
  return feature => {
    if (feature.id === id || feature.id === typed) return 0;
    const own = feature.words ??= wordsOf(titleOf(feature));
    if (words.every(word => own.some(whole => whole.includes(word))))
      return words.reduce((sum, word) => own.includes(word) ? sum : sum + cost(word), 1);
    // A short text must not match the middle of an id, or every house number would.
    return id.length > 4 && feature.id.includes(id) ? Number.MAX_VALUE : undefined;
  };
}

function showMatches(query) {
  const MOST = 20, asked = wordsOf(query).length > 0, misfit = misfitTo(query);
  const order = new Intl.Collator(undefined, { numeric: true }).compare;
  const found = (asked ? features : []).map(feature => ({ feature, rank: misfit(feature) }))
    .filter(({ rank }) => rank !== undefined)
    .map(({ feature, rank }) => ({ feature, rank, label: `${titleOf(feature) || feature.id} (${feature.kind})` }))
    .sort((a, b) => a.rank - b.rank || order(a.label, b.label));
  const rest = found.length > MOST ? `and ${found.length - MOST} more` : asked && !found.length ? "Nothing found" : "";
  byId("found").replaceChildren(...found.slice(0, MOST).map(({ feature, label }) => linkTo(feature, label)), rest);
}
