// The controls that change the chosen feature.

/** @typedef {{ name: string, colour?: string }} Option */

/** What there is to choose from; see lua/pzc/catalogue/choices.lua. */
const choices = {
  /** @type {Record<string, Record<string, number>>} */ colours: {},
  /** @type {string[]} */ kinds: [],
  /** @type {string[]} */ rooms: [],
  /** @type {string[]} */ prefabs: [],
};

/** @param {string} styleClass @returns {Option[]} */
const stylesOf = styleClass =>
  Object.entries(choices.colours[styleClass] ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, rgb]) => ({ name, colour: colourOf(rgb) }));

/** @param {(string | number)[]} names @returns {Option[]} */
const plainOptions = names => names.map(name => ({ name: String(name) }));

/**
 * By layer: a field, its label, and its values.
 * @type {Record<string, [string, string, () => Option[]][]>}
 */
const EDITABLE = {
  building: [
    ["wall", "Wall", () => stylesOf("wall")],
    ["roof", "Roof", () => stylesOf("roof")],
    ["flat_roof", "Flat roof", () => stylesOf("floor")],
    ["roof_shape", "Roof shape", () => plainOptions(["flat", "gabled", "gabled_across", "hipped"])],
    ["kind", "Kind", () => plainOptions(choices.kinds)],
    ["levels", "Storeys", () => plainOptions([1, 2, 3, 4, 5, 6, 7, 8])],
    ["prefab", "Prefab", () => plainOptions(choices.prefabs)],
  ],
  road: [
    ["surface", "Surface", () => stylesOf("ground")],
    ["width", "Width", () => plainOptions([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14])],
  ],
  fence: [["style", "Fence", () => stylesOf("fence")]],
  gate: [["style", "Gate", () => stylesOf("gate")]],
  land: [["ground", "Ground", () => stylesOf("ground")]],
};
const NUMBER_FIELDS = ["levels", "width"];

/**
 * Buttons of which one is pressed. Tab stops at that one, and the arrow keys lead to the others.
 * @param {string} label
 * @param {Option[]} options
 * @param {string | undefined} current
 * @param {(name: string) => unknown} pick
 */
function swatches(label, options, current, pick) {
  const first = options.find(({ name }) => name === current) ?? options[0];
  const buttons = options.map(option =>
    element(
      "button",
      {
        type: "button",
        name: `${label} ${option.name}`,
        ariaPressed: String(option.name === current),
        tabIndex: option === first ? 0 : -1,
        onclick: () => pick(option.name),
      },
      option.colour ? chip(option.colour) : "",
      option.name,
    ),
  );
  return element(
    "div",
    {
      className: "swatches",
      role: "group",
      ariaLabel: label,
      onkeydown(event) {
        const step = ARROWS[event.key]?.find(Boolean);
        if (!step) return;
        event.preventDefault();
        buttons.at((buttons.findIndex(each => each === event.target) + step) % buttons.length)?.focus();
      },
    },
    ...buttons,
  );
}

/** @param {Feature} feature @param {Statement | undefined} own @param {[string, string, () => Option[]]} editable */
function fieldControl(feature, own, [field, label, optionsOf]) {
  const options = optionsOf(),
    edited = own?.fields[field],
    value = String(edited ?? decided(feature, field) ?? "none");
  /**
   * A drawn plan would be built in place of a prefab.
   * @param {string | number | undefined} picked
   */
  const set = picked =>
    edits.set(`${label} of ${feature.id}`, feature.id, () => ({
      [field]: picked,
      ...(field === "prefab" && picked ? { plan: undefined, pinned: undefined, turn: undefined } : {}),
    }));
  const colour = options.find(({ name }) => name === value)?.colour;
  return fold(
    label,
    [`${label}: `, colour ? chip(colour) : "", value],
    [
      options.length
        ? swatches(label, options, value, name => set(NUMBER_FIELDS.includes(field) ? Number(name) : name))
        : element(
            "p",
            { className: "aside" },
            "Put .tbx files in or below the folder of your rule file, and load this page again.",
          ),
      edited === undefined ? "" : button(`Leave the ${label.toLowerCase()} to the rules`, () => set(undefined)),
    ],
  );
}

/** @param {string} id @param {number[]} step squares east and south */
const shiftBy = (id, [east, south]) =>
  edits.set(`moving ${id}`, id, ({ move: [x, y] = [0, 0] }) => ({
    move: x + east || y + south ? [x + east, y + south] : undefined,
  }));

/**
 * What pzc generates follows what it was made for.
 * @param {Feature} feature
 */
const canMove = feature => feature.built && feature.kind === "building" && !feature.parent;

/** @param {Feature} feature @param {Statement | undefined} own */
function moveControls(feature, own) {
  const { id } = feature,
    steps = { North: [0, -1], East: [1, 0], South: [0, 1], West: [-1, 0] };
  const turn = button("Turn", () =>
    edits.set(`turning ${id}`, id, fields => ({ turn: ((fields.turn ?? 0) + 90) % 360 || undefined })),
  );
  turn.disabled = Boolean(own?.fields.plan ?? own?.fields.prefab);
  return row(
    "Drag it, or move it:",
    ...Object.entries(steps).map(([name, step]) => button(name, () => shiftBy(id, step))),
    turn,
  );
}

/** @param {Feature} feature @returns {Child[]} */
function putControls({ box: [x, y] }) {
  const own = edits.statements.findLast(({ method, fields }) => method === "put" && String(fields.at) === `${x},${y}`);
  return own ? [row(button("Take it away", () => edits.make("taking a thing away", own.id, () => undefined)))] : [];
}

/** @param {Feature} feature @returns {Child[]} */
function changeControls(feature) {
  const { id } = feature,
    own = edits.statements.findLast(statement => statement.id === id),
    added = own?.method === "add";
  const forget = button(added ? "Delete it" : "Forget my changes", () =>
    edits.make(`forgetting ${id}`, id, () => undefined),
  );
  if (id.startsWith("put-")) return putControls(feature);
  if (!feature.results.length) return [];
  if (!feature.built) {
    const bringBack = () => edits.set(`bringing back ${id}`, id, ({ skip }) => ({ skip: skip ? undefined : false }));
    return [row(own?.fields.skip || feature.line ? button("Bring it back", bringBack) : "", own ? forget : "")];
  }
  const editables = feature.results
    .flatMap(({ layer }) => EDITABLE[layer] ?? [])
    .filter(([field]) => field !== feature.unused);
  return [
    ...editables.map(editable => fieldControl(feature, own, editable)),
    canMove(feature) ? moveControls(feature, own) : "",
    row(
      feature.plans.length === 1 ? button("Paint its floor plan", () => paintPlan(feature)) : "",
      added ? "" : button("Remove it", () => edits.set(`removing ${id}`, id, () => ({ skip: true }))),
      own ? forget : "",
    ),
  ];
}
