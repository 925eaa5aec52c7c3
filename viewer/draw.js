// Draws on a canvas whose unit is one square; `pixel` is the size of a screen pixel in that unit.

/** @typedef {CanvasRenderingContext2D} Pen */

const INK = "#2b2622",
  DOOR = "#f08a24",
  WINDOW = "#58c4f5";

/** @param {Pen} pen @param {string} colour @param {number} width @param {Path2D} path */
function stroke(pen, colour, width, path) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path);
}

/**
 * A single point is a small ring.
 * @param {number[][][]} lines
 */
function pathOf(lines) {
  const path = new Path2D();
  for (const [[x, y], ...rest] of lines.filter(line => line.length)) {
    path.moveTo(rest.length ? x : x + 0.7, y);
    if (!rest.length) path.arc(x, y, 0.7, 0, 2 * Math.PI);
    for (const [toX, toY] of rest) path.lineTo(toX, toY);
  }
  return path;
}

/** @param {number} x @param {number} y @param {unknown} west @returns {Point[]} */
const edgeOf = (x, y, west) => [[x, y], west ? [x, y + 1] : [x + 1, y]];

/** @param {string} colour @param {number} light */
const lit = (colour, light) =>
  `rgb(${[1, 3, 5].map(at => Math.round(light * parseInt(colour.slice(at, at + 2), 16)))})`;

/**
 * It is stroked too, which hides the seams.
 * @param {Pen} pen
 * @param {string} colour
 * @param {Point[]} corners
 * @param {number} pixel
 */
function drawFace(pen, colour, corners, pixel) {
  const path = pathOf([[...corners, corners[0]]]);
  pen.fillStyle = colour;
  pen.fill(path);
  stroke(pen, colour, pixel, path);
}

/**
 * Upright, however the ground is turned.
 * @param {Pen} pen
 * @param {string} text
 * @param {number[]} at
 */
function drawLabel(pen, text, [x, y]) {
  const spot = pen.getTransform().transformPoint({ x, y });
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, spot.x, spot.y);
  Object.assign(pen, { font: "12px sans-serif", textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: "#fffd", lineWidth: 3, fillStyle: INK });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/**
 * The edges between squares that differ.
 * @param {Box} box
 * @param {(x: number, y: number) => unknown} valueAt
 */
function bordersOf([, , width, height], valueAt) {
  const edges = [];
  for (let y = 0; y <= height; y++)
    for (let x = 0; x <= width; x++) {
      if (valueAt(x, y) !== valueAt(x, y - 1)) edges.push(edgeOf(x, y, false));
      if (valueAt(x, y) !== valueAt(x - 1, y)) edges.push(edgeOf(x, y, true));
    }
  return edges;
}

/** @param {Pen} pen @param {string} colour @param {number[]} box @param {number} pixel */
function drawBlock(pen, colour, [x, y, width, height], pixel) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: pixel });
  pen.fillRect(x + 0.15, y + 0.15, width - 0.3, height - 0.3);
  pen.strokeRect(x + 0.15, y + 0.15, width - 0.3, height - 0.3);
}

/** @param {Pen} pen @param {Plan} plan @param {number} level @param {number} pixel */
function drawFurniture(pen, plan, level, pixel) {
  for (const [at, style, ...box] of records(plan.packed.items, 6))
    if (at === level) drawBlock(pen, plan.styles[style].colour, box, pixel);
  for (const [at, x, y, width, height] of records(plan.packed.flights, 5))
    for (let tread = 0; (at === level || at === level - 1) && tread < Math.max(width, height); tread += 0.5)
      drawBlock(
        pen,
        "#e8e2d4",
        width > height ? [x + tread - 0.15, y, 0.8, height] : [x, y + tread - 0.15, width, 0.8],
        pixel,
      );
}

/**
 * The middle of a room's box, or of its nearest square if the room bends round that.
 * @param {Point[]} squares
 */
function labelSpot(squares) {
  const box = boxAround(squares),
    [x, y] = middleOf(box);
  /** @param {Point} square */
  const distance = square => Math.max(Math.abs(square[0] - x), Math.abs(square[1] - y));
  const nearest = squares.reduce((best, square) => (distance(square) < distance(best) ? square : best));
  const inside = squares.filter(square => distance(square) < 1).length === (1 + (box[2] % 2)) * (1 + (box[3] % 2));
  return (inside ? [x, y] : nearest).map(position => position + 0.5);
}

/** @param {Pen} pen @param {Plan} plan @param {number} level @param {number} pixel */
function drawRoomNames(pen, plan, level, pixel) {
  const squares = [...plan.squares()];
  for (const room of new Set(squares.map(([x, y]) => plan.roomAt(x, y, level)))) {
    const own = squares.filter(([x, y]) => plan.roomAt(x, y, level) === room);
    if (room && (boxAround(own)[2] + 1) / pixel > 5 * room.name.length) drawLabel(pen, room.name, labelSpot(own));
  }
}

/** @param {Pen} pen @param {Plan} plan @param {number} level @param {number} pixel */
function drawPlan(pen, plan, level, pixel) {
  for (const [x, y] of plan.squares()) {
    pen.fillStyle = plan.roomAt(x, y, level)?.floor.colour ?? "#0000";
    pen.fillRect(x, y, 1 + pixel, 1 + pixel); // the overlap hides seams
  }
  drawFurniture(pen, plan, level, pixel);
  pen.lineCap = "square";
  stroke(pen, INK, 0.22, pathOf(bordersOf(plan.box, (x, y) => plan.roomAt(x, y, level))));
  pen.lineCap = "butt";
  for (const [at, x, y, west, glazed] of records(plan.packed.openings, 5))
    if (at === level) stroke(pen, glazed ? WINDOW : DOOR, 0.3, pathOf([edgeOf(x, y, west)]));
  if (pixel < 1 / 10) drawRoomNames(pen, plan, level, pixel);
}

/**
 * The walls that face the camera, with their doors and windows, and the roof.
 * @param {Pen} pen
 * @param {Plan} plan
 * @param {number} pixel
 */
function drawOutside(pen, plan, pixel) {
  const openings = records(plan.packed.openings, 5);
  for (const [x, y] of plan.squares()) {
    const storeys = plan.storeysAt(x, y),
      pitched = storeys === plan.storeys;
    /** @param {Point} corner */
    const heightAt = ([cx, cy]) => storeys * STOREY_METRES + (pitched ? plan.roofRiseAt(cx, cy) : 0);
    for (const [[ex, ey], west] of /** @type {[Point, number][]} */ ([
      [[x, y + 1], 0],
      [[x + 1, y], 1],
    ])) {
      const [a, b] = edgeOf(ex, ey, west),
        foot = plan.storeysAt(ex, ey) * STOREY_METRES;
      if (foot >= storeys * STOREY_METRES) continue;
      drawFace(
        pen,
        lit(plan.wall.colour, west ? 0.75 : 1),
        [lifted(...a, foot), lifted(...b, foot), lifted(...b, heightAt(b)), lifted(...a, heightAt(a))],
        pixel,
      );
      for (const [level, , , , glazed] of openings.filter(
        ([at, ox, oy, side]) => at >= 0 && ox === ex && oy === ey && side === west,
      )) {
        const low = level * STOREY_METRES + glazed,
          high = level * STOREY_METRES + 2.2;
        if (low >= foot)
          drawFace(
            pen,
            glazed ? WINDOW : INK,
            [lifted(...a, low), lifted(...b, low), lifted(...b, high), lifted(...a, high)],
            0.001,
          );
      }
    }
    /** @type {Point[]} */
    const corners = [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ],
      [nw, ne, se, sw] = corners.map(heightAt);
    const light = 1.1 + 0.2 * (ne + se - nw - sw) + 0.12 * (nw + ne - sw - se);
    if (storeys)
      drawFace(
        pen,
        lit(plan.roof.colour, light),
        corners.map(corner => lifted(...corner, heightAt(corner))),
        pixel,
      );
  }
}

/** @param {Pen} pen @param {Feature[]} features */
function drawGrounds(pen, features) {
  const grounds = features
    .flatMap(({ grounds: own, paths }) => own.map(ground => ({ ...ground, path: pathOf(paths) })))
    .sort((a, b) => a.order - b.order);
  const firstWay = grounds.find(ground => ground.width && ground.paving?.name);
  pen.lineCap = pen.lineJoin = "round";
  for (const ground of grounds) {
    for (const { paving, width, fullWidth, path } of ground === firstWay ? grounds : [])
      if (paving?.name && fullWidth > width) stroke(pen, paving.colour, fullWidth, path);
    pen.fillStyle = ground.style.colour;
    if (ground.width) stroke(pen, ground.style.colour, ground.width, ground.path);
    else pen.fill(ground.path, "evenodd");
  }
  pen.lineCap = "butt";
}

/** @param {Pen} pen @param {Piece} piece @param {number} pixel */
function drawPiece(pen, { x, y, place, style }, pixel) {
  const colour = style?.colour ?? DOOR;
  if (place === Place.PAVING) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, 1 + pixel, 1 + pixel);
  } else if (place === Place.STANDING) {
    drawBlock(pen, colour, [x, y, 1, 1], pixel);
  } else {
    stroke(pen, INK, 0.2 + 1.5 * pixel, pathOf([edgeOf(x, y, place)]));
    stroke(pen, colour, style ? 0.2 : 0.4, pathOf([edgeOf(x, y, place)]));
  }
}

/**
 * For a page with no server to draw the cells.
 * @param {Pen} pen
 * @param {Feature[]} features
 * @param {Box} view
 * @param {number} pixel
 */
function drawCloseUp(pen, features, view, pixel) {
  drawGrounds(pen, features);
  const pieces = features.flatMap(feature => feature.pieces).filter(({ x, y }) => boxesMeet([x, y, 1, 1], view));
  for (const piece of pieces.sort((a, b) => +(b.place === Place.PAVING) - +(a.place === Place.PAVING)))
    drawPiece(pen, piece, pixel);
  for (const plan of features
    .flatMap(feature => feature.plans)
    .sort((a, b) => a.box[0] + a.box[1] - b.box[0] - b.box[1])) {
    const cut = camera.storey < plan.storeys;
    pen.save();
    pen.translate(...lifted(plan.box[0], plan.box[1], cut ? camera.floor : 0));
    if (cut) drawPlan(pen, plan, camera.storey, pixel);
    else drawOutside(pen, plan, pixel);
    pen.restore();
  }
}
