// What the side panel says of a feature.

/** @param {number} level */
const storeyName = level => (level < 0 ? "Cellar" : level ? `Storey ${level}` : "Ground floor");

/**
 * The ledger's reason, as a sentence.
 * @param {Feature} feature
 */
function outcomeOf({ built, reason }) {
  const [, start, rest] = reason.match(/^(skipped|built, but for a part|invented): (.*)/s) ?? [];
  if (!built) return `It is not built: ${rest ?? reason}.`;
  if (start === "invented") return "It is built. pzc invented it: it is in no source.";
  return start ? `It is built, but for a part: ${rest}.` : `It is ${reason || "built"}.`;
}

/** @param {Plan} plan @param {number} index @param {Plan[]} plans */
function planSections(plan, index, plans) {
  const WIDTH = 350,
    MOST_HEIGHT = 420,
    [, , columns, rows] = plan.box;
  const scale = Math.min(WIDTH / (columns + 1), MOST_HEIGHT / (rows + 1), 36),
    sharp = devicePixelRatio;
  return Array.from({ length: plan.storeys - plan.lowest }, (_, i) => plan.lowest + i).flatMap(level => {
    const name = plans.length > 1 ? `${storeyName(level)} of outline ${index + 1}` : storeyName(level);
    const canvas = element("canvas", {
      width: WIDTH * sharp,
      height: (rows + 1) * scale * sharp,
      role: "img",
      ariaLabel: name,
    });
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.scale(scale * sharp, scale * sharp);
    pen.translate(0.5, 0.5);
    drawPlan(pen, plan, level, 1 / scale);
    return [heading(name), canvas];
  });
}

/**
 * A generator hands a choice on in a tag, as with a yard's fence. The line that made the choice is the parent's.
 * @param {Origin} origin
 * @param {Feature} feature
 * @param {Feature | undefined} parent
 */
function sourceOf({ field, value, place, tag }, feature, parent) {
  const handed = parent?.results
    .flatMap(({ origins }) => origins)
    .find(own => own.field === `yard.${feature.kind}` && field === "style" && own.value === value);
  if (handed) return `${handed.place}, as the building's ${handed.field}`;
  return place + (tag ? `, from ${tag}` : "") + (field === feature.unused ? `; not in use: ${feature.whyUnused}` : "");
}

/**
 * @param {Feature} feature
 * @param {{ parent?: Feature, others: Feature[], changes: Child[] }} more `others` lie under the same click
 * @returns {Child[]}
 */
function describe(feature, { parent, others, changes }) {
  return [
    element("h2", {}, titleOf(feature) || feature.kind),
    element("div", { className: "aside" }, `${feature.id} · ${feature.kind}`),
    element(
      "p",
      {},
      outcomeOf(feature),
      ...(feature.parent
        ? [" pzc made it for ", linkTo(feature.parent, (parent && titleOf(parent)) || feature.parent), "."]
        : []),
    ),
    ...changes,
    ...(others.length
      ? [heading("Also here"), table(others.map(other => [other.kind, linkTo(other.id, other.id)]))]
      : []),
    ...feature.plans.flatMap(planSections),
    heading("Its tags"),
    table([...feature.tags]),
    ...feature.results.flatMap(({ layer, origins }) => [
      heading(`Why it is this ${layer}: each field, and the line that set it`),
      table(origins.map(origin => [origin.field, origin.value, sourceOf(origin, feature, parent)])),
    ]),
  ];
}
