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

const luaString = text =>
  `"${text.replace(/["\\\x00-\x1f]/g, letter => "\\" + String(letter.charCodeAt(0)).padStart(3, "0"))}"`;

// The fields that are most often wrong, with their present values, ready to be edited.
function overrideLine(feature) {
  const usual = { building: ["wall", "roof", "levels"], road: ["surface", "width"], fence: ["style"], land: ["ground"] };
  const fields = (usual[feature.kind] ?? []).flatMap(field => {
    const value = decided(feature, field);
    return value ? `${field} = ${/^[\d.]+$/.test(value) ? value : luaString(value)}` : [];
  });
  return `map:feature ${luaString(feature.id)} { ${fields.join(", ") || "skip = true"} }`;
}

function overrideSection(feature) {
  const line = element("textarea", { id: "override", rows: 3, spellcheck: false, value: overrideLine(feature) });
  const copy = element("button", {}, "Copy");
  copy.onclick = () => {
    line.select();
    navigator.clipboard?.writeText(line.value).then(() => copy.textContent = "Copied");
  };
  const advice = " Add it to your rule file, change a value or add a field from below, and build again.";
  return [heading("To change it"), line, copy, element("span", { className: "aside" }, advice)];
}

function planSections(plan) {
  const WIDTH = 380, MOST_HEIGHT = 420, [, , columns, rows] = plan.box;
  const scale = Math.min(WIDTH / (columns + 1), MOST_HEIGHT / (rows + 1), 36), sharp = devicePixelRatio;
  return Array.from({ length: plan.storeys - plan.lowest }, (_, i) => plan.lowest + i).flatMap(level => {
    const canvas = element("canvas", { width: WIDTH * sharp, height: (rows + 1) * scale * sharp });
    const pen = canvas.getContext("2d");
    pen.scale(scale * sharp, scale * sharp);
    pen.translate(0.5, 0.5);
    drawPlan(pen, plan, level, 1 / scale, true);
    return [heading(level < 0 ? "Cellar" : level ? `Storey ${level}` : "Ground floor"), canvas];
  });
}

const verdictSection = ({ layer, choices }) => [
  heading(`Decided as ${layer}`),
  table(choices.map(({ field, value, origin, tag }) => [field, value, tag ? `${origin}, from ${tag}` : origin])),
];

// `others` lie under the same click.
function showDetails(feature, others) {
  byId("details").replaceChildren(
    element("h2", {}, titleOf(feature) || feature.kind),
    element("div", { className: "aside" }, `${feature.id} · ${feature.kind} · ${feature.outcome}`),
    element("p", {}, feature.reason),
    ...feature.verdicts.length ? overrideSection(feature) : [],
    ...feature.plan ? planSections(feature.plan) : [],
    heading("Tags"), table([...feature.tags]),
    ...feature.verdicts.flatMap(verdictSection),
    ...others.length ? [heading("Also here"), table(others.map(other => [other.kind, linkTo(other, other.id)]))] : []);
}

function showMatches(query) {
  const MOST = 20, words = query.toLowerCase().split(/[\s,]+/).filter(Boolean);
  // A number must not match the middle of an id, or every house number would.
  const matches = feature => feature.id.includes(query.trim().replace(/^geo-/, "")) && query.length > 4 ||
    words.every(word => (feature.words ??= titleOf(feature).toLowerCase()).includes(word));
  const found = words.length ? features.filter(matches) : [];
  const label = feature => `${titleOf(feature) || feature.id} (${feature.kind})`;
  const order = new Intl.Collator(undefined, { numeric: true }).compare;
  const links = found.map(feature => [label(feature), feature]).sort(([a], [b]) => order(a, b))
    .slice(0, MOST).map(([text, feature]) => linkTo(feature, text));
  const rest = found.length > MOST ? `and ${found.length - MOST} more` : words.length && !found.length ? "Nothing found" : "";
  byId("found").replaceChildren(...links, rest);
}

