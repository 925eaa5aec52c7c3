// Draws on a canvas whose unit is one square; `pixel` is the size of a screen pixel in that unit.

const INK = "#2b2622", DOOR = "#f08a24", WINDOW = "#58c4f5", SKIPPED = "#ff3b5c", CHOSEN = "#ffe600";

function stroke(pen, colour, width, path) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path);
}

function addEdge(path, x, y, west) {
  path.moveTo(x, y);
  path.lineTo(west ? x : x + 1, west ? y + 1 : y);
  return path;
}

// The feature as it was mapped. A point is a small ring.
function outlineOf(feature) {
  if (feature.outline) return feature.outline;
  const outline = feature.outline = new Path2D();
  for (const [[x, y] = [], ...rest] of feature.paths) {
    outline.moveTo(rest.length ? x : x + 0.7, y);
    if (!rest.length) outline.arc(x, y, 0.7, 0, 2 * Math.PI);
    for (const point of rest) outline.lineTo(...point);
  }
  return outline;
}

function drawLabel(pen, text, x, y, pixel) {
  pen.save();
  pen.translate(x, y);
  pen.scale(pixel, pixel);
  Object.assign(pen, { font: "12px sans-serif", textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: "#fffd", lineWidth: 3, fillStyle: INK });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

// Fills the floors. Returns the walls, and each room's squares.
function drawFloors(pen, plan, level, pixel) {
  const walls = new Path2D(), squares = new Map();
  for (let y = 0; y <= plan.box[3]; y++)
    for (let x = 0; x <= plan.box[2]; x++) {
      const room = plan.roomAt(x, y, level);
      if (room !== plan.roomAt(x, y - 1, level)) addEdge(walls, x, y, false);
      if (room !== plan.roomAt(x - 1, y, level)) addEdge(walls, x, y, true);
      if (!room) continue;
      pen.fillStyle = room.floor.colour;
      pen.fillRect(x, y, 1 + pixel, 1 + pixel); // the overlap hides seams
      if (!squares.has(room)) squares.set(room, []);
      squares.get(room).push([x, y]);
    }
  return { walls, squares };
}

function treadsOf([x, y, width, height]) {
  const treads = new Path2D();
  for (let along = 0.5; along < Math.max(width, height); along += 0.5)
    if (width > height) treads.rect(x + along, y + 0.15, 0, height - 0.3);
    else treads.rect(x + 0.15, y + along, width - 0.3, 0);
  return treads;
}

function drawFurniture(pen, plan, level, pixel) {
  const drawBox = (colour, [x, y, width, height]) => {
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: pixel });
    pen.fillRect(x + 0.15, y + 0.15, width - 0.3, height - 0.3);
    pen.strokeRect(x + 0.15, y + 0.15, width - 0.3, height - 0.3);
  };
  for (const [at, style, ...box] of records(plan.items, 6))
    if (at === level) drawBox(styles[style].colour, box);
  for (const box of records(plan.flights, 4)) {
    drawBox("#e8e2d4", box);
    stroke(pen, INK, pixel, treadsOf(box));
  }
}

// The middle of a room's box, or of its nearest square if the room bends round that.
function labelSpot(squares) {
  const [left, top, width, height] = boxAround(squares), x = left + width / 2, y = top + height / 2;
  const distance = square => Math.max(Math.abs(square[0] - x), Math.abs(square[1] - y));
  const nearest = squares.reduce((best, square) => distance(square) < distance(best) ? square : best);
  const inside = squares.filter(square => distance(square) < 1).length === (1 + width % 2) * (1 + height % 2);
  return (inside ? [x, y] : nearest).map(position => position + 0.5);
}

function drawPlan(pen, plan, level, pixel, labelled) {
  const { walls, squares } = drawFloors(pen, plan, level, pixel);
  if (labelled || pixel < 1 / 8) drawFurniture(pen, plan, level, pixel);
  pen.lineCap = "square";
  stroke(pen, INK, 0.22, walls);
  pen.lineCap = "butt";
  for (const [at, x, y, west, glazed] of records(plan.openings, 5))
    if (at === level) stroke(pen, glazed ? WINDOW : DOOR, 0.3, addEdge(new Path2D(), x, y, west));
  for (const [room, own] of labelled ? squares : [])
    if ((boxAround(own)[2] + 1) / pixel > 5 * room.name.length) drawLabel(pen, room.name, ...labelSpot(own), pixel);
}

function drawFence(pen, feature, pixel) {
  const line = new Path2D();
  for (const [x, y, west] of feature.edges) addEdge(line, x, y, west);
  stroke(pen, INK, 0.2 + 1.5 * pixel, line);
  for (const [x, y, west, style] of feature.edges)
    stroke(pen, style ? styles[style].colour : DOOR, style ? 0.2 : 0.4, addEdge(new Path2D(), x, y, west));
}

// What the picture is too coarse to show.
function drawCloseUp(pen, view, pixel) {
  const MARGIN = 30; // roads have width, and buildings may have been moved
  const isNear = feature => feature.box && boxesMeet(feature.box, view, MARGIN);
  pen.lineCap = pen.lineJoin = "round";
  for (const road of roads.filter(isNear)) stroke(pen, road.surface.colour, road.width, outlineOf(road));
  pen.lineCap = "butt";
  for (const feature of features.filter(isNear)) {
    if (feature.edges.length) drawFence(pen, feature, pixel);
    for (const plan of feature.plans) {
      pen.save();
      pen.translate(plan.box[0], plan.box[1]);
      drawPlan(pen, plan, 0, pixel, pixel < 1 / 20);
      pen.restore();
    }
  }
}

// Each is drawn if the checkbox of its name is ticked.
const overlays = {
  zones(pen, view, pixel) {
    const seen = zones.filter(zone => boxesMeet(zone.box, view));
    for (const { style, box } of seen) {
      Object.assign(pen, { fillStyle: style.colour + "88", strokeStyle: "#fff9", lineWidth: pixel });
      pen.fillRect(...box);
      pen.strokeRect(...box);
    }
    for (const { style, box: [x, y, width, height] } of seen)
      if (width > 80 * pixel && height > 20 * pixel) drawLabel(pen, style.name, x + width / 2, y + height / 2, pixel);
  },
  sections(pen, view, pixel) {
    for (const [x, y, width, height] of sections) {
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 2 * pixel });
      pen.strokeRect(x, y, width, height);
      drawLabel(pen, `${x / 256},${y / 256}`, x + 30 * pixel, y + 12 * pixel, pixel);
    }
  },
  skipped(pen, view, pixel) {
    pen.lineCap = pen.lineJoin = "round";
    for (const feature of features)
      if (feature.skipped) stroke(pen, SKIPPED, 3 * pixel, outlineOf(feature));
  },
};

