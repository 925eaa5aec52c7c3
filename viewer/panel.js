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

// As Lua's %q writes it, but on one line.
function luaString(text) {
  const escape = (letter, at) => letter === "\n" ? "\\n" : `"\\`.includes(letter) ? "\\" + letter
    : "\\" + String(letter.charCodeAt(0)).padStart(/\d/.test(text[at + 1]) ? 3 : 0, "0");
  return `"${text.replace(/["\\\x00-\x1f\x7f]/g, escape)}"`;
}

// The offered line and these remarks are those of lua/pzc/repl/override.lua.
const USUAL_FIELDS = {
  building: ["wall", "roof", "flat_roof", "roof_shape"],
  road: ["surface", "width"], fence: ["style"], gate: ["style"], land: ["ground"],
};

// By field, why it has no effect.
function unusedFields(feature) {
  const flat = feature.plans.some(plan => plan.flat), pitched = feature.plans.some(plan => !plan.flat);
  if (flat === pitched) return {};
  if (pitched) return { flat_roof: "the roof is pitched, so roof covers it" };
  const misfit = decided(feature, "roof_shape") === "flat" ? "" : "roof_shape does not fit the outline, and ";
  return { roof: misfit + "the roof is flat, so flat_roof covers it" };
}

const isSet = (ruleResult, field) => (valueIn(ruleResult, field) ?? "false") !== "false";

// `skip = false` undoes a rule, but not what the layout or the outline itself forbids.
function canReturn(feature, ruleResult) {
  const fills = ["building", "land"].includes(ruleResult.layer) || isSet(ruleResult, "area");
  return isSet(ruleResult, "skip") && feature.reason === `skipped: ${valueIn(ruleResult, "skip")}` && (feature.closed || !fills);
}

// Undefined if no line can work.
function offeredFields(feature) {
  if (feature.ruleResults.some(ruleResult => canReturn(feature, ruleResult))) return "skip = false";
  const built = feature.ruleResults.find(ruleResult => !isSet(ruleResult, "skip")), unused = unusedFields(feature);
  if (feature.skipped || !built) return undefined;
  const spell = field => `${field} = ${field === "width" ? valueIn(built, field) : luaString(valueIn(built, field))}`;
  return (USUAL_FIELDS[built.layer] ?? []).filter(field => isSet(built, field) && !unused[field])
    .map(spell).join(", ") || "skip = true";
}

function overrideSection(feature) {
  const fields = offeredFields(feature);
  if (!fields) return [];
  const value = `map:feature ${luaString(feature.id)} { ${fields} }`;
  const line = element("textarea", { id: "override", rows: 3, spellcheck: false, value });
  const copy = element("button", {}, "Copy");
  copy.onclick = () => {
    line.select();
    navigator.clipboard?.writeText(line.value).then(() => copy.textContent = "Copied");
  };
  const advice = fields === "skip = false" ? " Add it to the end of your rule file, and build again."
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

function resultSection({ layer, origins }, unused) {
  const source = ({ field, place, tag }) =>
    place + (tag ? `, from ${tag}` : "") + (unused[field] ? `; not in use: ${unused[field]}` : "");
  return [heading(`Decided as ${layer}`), table(origins.map(origin => [origin.field, origin.value, source(origin)]))];
}

// `others` lie under the same click.
function showDetails(feature, others) {
  byId("details").replaceChildren(
    element("h2", {}, titleOf(feature) || feature.kind),
    element("div", { className: "aside" }, `${feature.id} · ${feature.kind} · ${feature.outcome}`),
    element("p", {}, feature.reason),
    ...overrideSection(feature),
    ...feature.plans.flatMap(planSections),
    heading("Tags"), table([...feature.tags]),
    ...feature.ruleResults.flatMap(ruleResult => resultSection(ruleResult, unusedFields(feature))),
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
