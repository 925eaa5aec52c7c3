// Painting a building's rooms, square by square. It becomes the field `plan`; see docs/floor-plans.md.

const PLAN_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** The rooms on a sheet that reaches a little beyond the building. */
class Painting {
  static MARGIN = 3;

  /** @param {Plan} plan */
  constructor(plan) {
    const { MARGIN } = Painting;
    this.plan = plan;
    this.box = grown(plan.box, MARGIN);
    /** @type {Map<number, (Room | undefined)[][]>} by level, row and column */
    this.floors = new Map();
    for (let level = plan.lowest; level < plan.storeys; level++)
      this.floors.set(
        level,
        this.grid((x, y) => plan.roomAt(x - MARGIN, y - MARGIN, level)),
      );
  }

  /** @param {(x: number, y: number) => Room | undefined} roomAt */
  grid(roomAt) {
    return Array.from({ length: this.box[3] }, (_, y) => Array.from({ length: this.box[2] }, (__, x) => roomAt(x, y)));
  }

  /** @param {number} level */
  floor(level) {
    const floor = this.floors.get(level) ?? this.grid(() => undefined);
    this.floors.set(level, floor);
    return floor;
  }

  /** Rooms of one type share a letter unless they touch. */
  letters() {
    /** @type {Map<Room, Set<Room | undefined>>} */
    const neighbours = new Map();
    for (const floor of this.floors.values())
      floor.forEach((cells, y) =>
        cells.forEach((room, x) => {
          for (const other of [cells[x - 1], cells[x + 1], floor[y - 1]?.[x], floor[y + 1]?.[x]])
            if (room) neighbours.set(room, (neighbours.get(room) ?? new Set()).add(other));
        }),
      );
    /** @type {Record<string, string>} */
    const types = {};
    /** @type {Map<Room | undefined, string>} */
    const letters = new Map();
    for (const [room, touching] of neighbours) {
      const taken = [...touching].map(other => letters.get(other));
      const letter = [...Object.keys(types), ...(room.name + PLAN_LETTERS)].find(
        each => PLAN_LETTERS.includes(each) && (types[each] ?? room.name) === room.name && !taken.includes(each),
      );
      if (!letter) throw new Error("This building has too many types of room to paint; draw it in the rule file.");
      types[letter] = room.name;
      letters.set(room, letter);
    }
    return { types, letters };
  }

  /** As the field `plan`, shifted so that each square stays where it was painted. */
  toField() {
    const { types, letters } = this.letters();
    const used = [...this.floors].filter(([, floor]) => floor.flat().some(Boolean)).sort(([a], [b]) => a - b);
    if (!used.some(([level]) => level === 0)) throw new Error("Paint at least one room on the ground floor.");
    const [left, top, lastX, lastY] = boxAround(
      used.flatMap(([, floor]) => floor.flatMap((cells, y) => cells.flatMap((room, x) => (room ? [[x, y]] : [])))),
    );
    const drawings = used.map(([, floor]) =>
      floor
        .slice(top, top + lastY + 1)
        .map(
          cells =>
            `  ${cells
              .slice(left, left + lastX + 1)
              .map(room => letters.get(room) ?? ".")
              .join("")}\n`,
        )
        .join(""),
    );
    const shift = [
      [left, lastX + 1],
      [top, lastY + 1],
    ].map(([first, size], axis) => this.box[axis] + first + (size >> 1) - this.plan.middles[size % 2][axis]);
    return { rooms: types, shift, ...(used[0][0] < 0 ? { cellar: drawings.shift() } : {}), floors: drawings };
  }
}

/** @param {string} name */
const roomColour = name =>
  `hsl(${[...name].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 360, 0)} 55% 76%)`;

/** @param {HTMLCanvasElement} sheet @param {Painting} painting @param {number} level @param {Point} cursor */
function drawPainting(sheet, painting, level, cursor) {
  const pen = /** @type {Pen} */ (sheet.getContext("2d")),
    scale = sheet.width / painting.box[2],
    floor = painting.floor(level);
  const below = painting.floors.get(level ? level - Math.sign(level) : 0);
  /** @type {Map<Room, Point[]>} */
  const squares = new Map();
  pen.reset();
  pen.scale(scale, scale);
  floor.forEach((cells, y) =>
    cells.forEach((room, x) => {
      pen.fillStyle = room ? roomColour(room.name) : below?.[y][x] ? "#d4d4d4" : "#f0f0f0";
      pen.fillRect(x + 0.03, y + 0.03, 0.94, 0.94);
      if (room) squares.set(room, [...(squares.get(room) ?? []), [x, y]]);
    }),
  );
  pen.lineCap = "square";
  stroke(pen, INK, 0.14, pathOf(bordersOf(painting.box, (x, y) => floor[y]?.[x])));
  for (const [room, own] of squares) drawLabel(pen, room.name, labelSpot(own));
  Object.assign(pen, { strokeStyle: "#1558c0", lineWidth: 0.12 });
  pen.strokeRect(...cursor, 1, 1);
}

/**
 * A stroke that starts in a room of the brush's type makes that room larger. Any other starts a new room.
 * @param {Painting} painting
 * @param {HTMLSelectElement} brush
 * @param {HTMLSelectElement} storey
 */
function sheetFor(painting, brush, storey) {
  const [, , columns, rows] = painting.box;
  const scale = Math.max(6, Math.floor(Math.min(34, 600 / columns, (0.6 * innerHeight) / rows)));
  const sheet = element("canvas", {
    id: "sheet",
    tabIndex: 0,
    width: columns * scale * devicePixelRatio,
    height: rows * scale * devicePixelRatio,
    ariaLabel: "The floor plan. Arrow keys move. Space paints a square, and Shift with an arrow key paints on.",
  });
  sheet.style.width = `${columns * scale}px`;
  /** @type {Point} */
  let cursor = [Painting.MARGIN, Painting.MARGIN];
  /** @type {Room | undefined} */
  let paint;
  const show = () => drawPainting(sheet, painting, Number(storey.value), cursor);
  /** @param {number[]} to @param {"move" | "start" | "paint"} action */
  function go([x, y], action) {
    const floor = painting.floor(Number(storey.value));
    cursor = [Math.max(0, Math.min(columns - 1, Math.floor(x))), Math.max(0, Math.min(rows - 1, Math.floor(y)))];
    const there = floor[cursor[1]][cursor[0]];
    if (action === "start")
      paint =
        there?.name === brush.value
          ? there
          : brush.value
            ? { name: brush.value, floor: painting.plan.wall }
            : undefined;
    if (action !== "move") floor[cursor[1]][cursor[0]] = paint;
    show();
  }
  /** @param {PointerEvent} event */
  const squareUnder = event => [
    (event.offsetX * columns) / sheet.clientWidth,
    (event.offsetY * rows) / sheet.clientHeight,
  ];
  sheet.onpointerdown = event => go(squareUnder(event), "start");
  sheet.onpointermove = event => event.buttons && go(squareUnder(event), "paint");
  sheet.onkeydown = event => {
    const step = ARROWS[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (!step || event.shiftKey) go(cursor, "start");
    if (step) go([cursor[0] + step[0], cursor[1] + step[1]], event.shiftKey ? "paint" : "move");
  };
  storey.onchange = show;
  show();
  return sheet;
}

/** @param {Feature} feature */
async function paintPlan({ id, plans: [plan] }) {
  const painting = new Painting(plan),
    levels = Array.from({ length: plan.storeys + 2 }, (_, i) => i - 1);
  const types = [...new Set([...plan.rooms.map(room => room.name), ...choices.rooms])];
  const brush = element(
    "select",
    { name: "Room" },
    ...types.map(name => new Option(name)),
    new Option("no room: rub out", ""),
  );
  const storey = element(
    "select",
    { name: "Floor" },
    ...levels.map(level => new Option(storeyName(level), String(level), !level, !level)),
  );
  const accepted = await ask(
    [
      row(element("label", {}, "Paint with ", brush), element("label", {}, "on ", storey)),
      sheetFor(painting, brush, storey),
      element(
        "p",
        { className: "aside" },
        `Drag from inside a room of that type to make it larger, or from anywhere else to
      start a new one. pzc adds the doors, windows, stairs and furniture.`,
      ),
    ],
    "Use this plan",
  );
  if (accepted)
    await edits.set(`the plan of ${id}`, id, () => ({
      plan: painting.toField(),
      pinned: true,
      turn: undefined,
      prefab: undefined,
    }));
}
