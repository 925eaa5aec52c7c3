// What a click on the map does: choose, draw something new, or put a thing. Also the dragging of a building.

/** @typedef {{ advice: string, click: (ground: Point) => unknown, controls?: () => Child[] }} Tool */

const sketch = L.polyline([], { color: "#ffe600", weight: 3, dashArray: "6 6", interactive: false });
/** @type {{ name: string, points: number[][] }} */
const toolbox = { name: "Choose", points: [] };
const toolButtons = row(),
  toolControls = element("div", {});

/**
 * It is chosen once the map has it.
 * @param {string} name
 * @param {Fields} fields
 */
async function addFeature(name, fields) {
  await edits.read();
  let number = 1;
  while (
    edits.statements.some(({ id }) => id === `my-${name}-${number}`) ||
    (await scene.draft?.edition.find(`my-${name}-${number}`))
  )
    number++;
  const id = `my-${name}-${number}`;
  takeTool("Choose");
  Object.assign(choice, { id, feature: undefined, others: [] });
  await edits.make(`adding ${id}`, id, before => before ?? { method: "add", id, fields: { id, ...fields } });
}

/** @param {number[][]} squares two opposite corners */
function boxOfSquares(squares) {
  const [x, y, width, height] = boxAround(squares);
  return { x0: x, y0: y, x1: x + width + 1, y1: y + height + 1 };
}

/** @param {Point} [pointer] where the next click would be */
function showSketch(pointer) {
  const points = pointer && toolbox.points.length ? [...toolbox.points, pointer] : toolbox.points;
  const { x0, y0, x1, y1 } = boxOfSquares(points.map(point => point.map(Math.floor)));
  const line =
    toolbox.name === "Building" && points.length
      ? [
          [x0, y0],
          [x1, y0],
          [x1, y1],
          [x0, y1],
          [x0, y0],
        ]
      : points;
  sketch.setLatLngs((line.length === 1 ? [line[0], line[0]] : line).map(latLngOf));
}

/** @param {string} name @param {Fields} tags @param {(value: number) => number} snap @returns {Tool} */
function lineTool(name, tags, snap) {
  const finish = () =>
    toolbox.points.length > 1
      ? addFeature(name, { tags, line: toolbox.points })
      : say("Click at least two points first.");
  return {
    advice: `Click along the ${name}, and twice at its end.`,
    controls: () => [button(`Finish the ${name}`, finish)],
    click(ground) {
      const point = ground.map(snap);
      return String(point) === String(toolbox.points.at(-1)) ? finish() : toolbox.points.push(point);
    },
  };
}

/**
 * What the Put tool puts: a field of map:put, and the value of each.
 * @type {{ field: string, values: Record<string, string>, facing: string }}
 */
const stamp = { field: "item", values: { item: "bench", plant: "tree", ground: "gravel", tile: "" }, facing: "" };

/**
 * @param {string} label
 * @param {string[][]} options each a value and its text
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
function menu(label, options, value, change) {
  const select = element(
    "select",
    { name: label, onchange: () => change(select.value) },
    ...options.map(([own, text]) => new Option(text, own, own === value, own === value)),
  );
  return element("label", {}, label + " ", select);
}

function stampControls() {
  const { field, values } = stamp,
    styleClass = field === "item" ? "furniture" : field;
  const fields = [
    ["item", "a prop or furniture"],
    ["plant", "a plant"],
    ["ground", "ground"],
    ["tile", "a tile, by name"],
    ["clear", "nothing: clear the square"],
  ];
  const sides = [
    ["", "as usual"],
    ["N", "north"],
    ["E", "east"],
    ["S", "south"],
    ["W", "west"],
  ];
  const name = element("input", {
    name: "Tile",
    ariaLabel: "The tile's name",
    value: values.tile,
    oninput: () => (values.tile = name.value.trim()),
  });
  return [
    row(
      menu("Put", fields, field, value => ((stamp.field = value), showTools())),
      field === "item" ? menu("facing", sides, stamp.facing, value => (stamp.facing = value)) : "",
    ),
    field === "clear"
      ? ""
      : field === "tile"
        ? name
        : swatches("Put", stylesOf(styleClass), values[field], value => ((values[field] = value), showTools())),
  ];
}

/** @param {Point} ground */
function putAt(ground) {
  const { field, values, facing } = stamp,
    level = field === "ground" || field === "plant" ? 0 : camera.floor / STOREY_METRES;
  /** @type {Fields} */
  const fields = {
    [field]: field === "clear" || values[field],
    at: lifted(...ground, -level * STOREY_METRES).map(Math.floor),
    ...(level ? { level } : {}),
    ...(field === "item" && facing ? { facing } : {}),
  };
  if (!fields[field]) return say("Type the name of a tile first, such as location_shop_fossoil_01_12.");
  return edits.make(`putting ${values[field] ?? "nothing"}`, placeOfPut(fields), () => ({
    method: "put",
    id: placeOfPut(fields),
    fields,
  }));
}

/** @type {Record<string, Tool>} */
const TOOLS = {
  Choose: { advice: "", click: () => {} },
  Building: {
    advice: "Click two opposite corners of the new building.",
    click(ground) {
      toolbox.points.push(ground.map(Math.floor));
      return (
        toolbox.points.length === 2 &&
        addFeature("building", { tags: { building: "yes" }, box: boxOfSquares(toolbox.points) })
      );
    },
  },
  Fence: lineTool("fence", { barrier: "fence" }, Math.round),
  Road: lineTool("road", { highway: "residential" }, value => Math.floor(value) + 0.5),
  Put: { advice: "Click a square to put it there.", click: putAt, controls: stampControls },
};

function showTools() {
  const tool = TOOLS[toolbox.name];
  refill(
    toolButtons,
    Object.keys(TOOLS).map(name =>
      Object.assign(
        button(name, () => takeTool(name)),
        { ariaPressed: String(name === toolbox.name) },
      ),
    ),
  );
  refill(toolControls, [tool.advice && element("p", {}, tool.advice), ...(tool.controls?.() ?? [])]);
}

/** @param {string} name */
function takeTool(name) {
  Object.assign(toolbox, { name, points: [] });
  showSketch();
  showTools();
}

/**
 * A press on the chosen building drags that, and not the map.
 * @param {PointerEvent} press
 */
function dragBuilding(press) {
  const { feature } = choice,
    from = squareOf(map.mouseEventToLatLng(press)),
    drag = new AbortController();
  const onMap = press.target instanceof Element && !press.target.closest(".leaflet-control");
  if (
    !onMap ||
    !press.isPrimary ||
    press.button ||
    toolbox.name !== "Choose" ||
    !feature ||
    !canMove(feature) ||
    !feature.plans.some(plan => heightOver(plan, from) >= 0)
  )
    return;
  const outline = outlineOf(feature);
  let step = [0, 0];
  /** @param {boolean} dropped */
  const end = dropped => {
    drag.abort();
    map.dragging.enable();
    showSketch();
    if (!dropped || !step.some(Boolean)) return;
    addEventListener("click", click => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(50) });
    shiftBy(feature.id, step);
  };
  map.dragging.disable();
  addEventListener(
    "pointermove",
    event => {
      step = squareOf(map.mouseEventToLatLng(event)).map((value, axis) => Math.round(value - from[axis]));
      sketch.setLatLngs(outline.map(line => line.map(([x, y]) => latLngOf([x + step[0], y + step[1]]))));
    },
    { signal: drag.signal },
  );
  addEventListener("pointerup", () => end(true), { signal: drag.signal });
  // A second finger means a pinch.
  for (const name of ["pointercancel", "pointerdown"])
    addEventListener(name, () => end(false), { signal: drag.signal, capture: true });
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const typing = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  if (document.querySelector("dialog")) return;
  if (event.key === "Escape") takeTool("Choose");
  if (typing || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  edits.retrace(event.code === "KeyY" || event.shiftKey);
}

function startTools() {
  sketch.addTo(map);
  hooks.takeClick = ground => {
    const { name } = toolbox;
    TOOLS[name].click(ground);
    showSketch();
    return name !== "Choose";
  };
  map.on("mousemove", ({ latlng }) => toolbox.points.length && showSketch(squareOf(latlng)));
  map.on("move", () => toolbox.points.length && showSketch(squareOf(map.getCenter())));
  byId("map").addEventListener("pointerdown", dragBuilding, true);
  addEventListener("keydown", pressShortcut);
  showTools();
  showHistory();
}
