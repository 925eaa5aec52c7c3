// Unpacks the arrays of core/viewer/data.c. Positions are world squares; a box is [x, y, width, height].

const byId = id => document.getElementById(id);
const packed = JSON.parse(byId("scene").textContent);

// Cuts a flat list into records of `size` values.
const records = (list, size) =>
  Array.from({ length: list.length / size }, (_, i) => list.slice(i * size, (i + 1) * size));

const [mapName, credit, ...mapBox] = packed.world;
const sections = records(packed.sections, 4);
const styles = records(packed.styles, 2).map(([name, rgb]) =>
  ({ name, colour: "#" + rgb.toString(16).padStart(6, "0") }));
const zones = records(packed.zones, 5).map(([style, ...box]) => ({ style: styles[style], box }));
const origins = records(packed.origins, 4).map(([field, value, place, tag]) => ({ field, value, place, tag }));

// Makes the first two values of each record, which count from the record before, absolute.
function accumulate(steps, unit) {
  let x = 0, y = 0;
  return steps.map(([dx, dy, ...rest]) => [(x += dx) / unit, (y += dy) / unit, ...rest]);
}

function boxAround(points) {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points)
    [x0, y0, x1, y1] = [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x), Math.max(y1, y)];
  return points.length ? [x0, y0, x1 - x0, y1 - y0] : null;
}

const boxesMeet = (a, b, margin = 0) =>
  a[0] - margin <= b[0] + b[2] && b[0] <= a[0] + a[2] + margin &&
  a[1] - margin <= b[1] + b[3] && b[1] <= a[1] + a[3] + margin;

const features = packed.features.map(([id, kind, outcome, reason, tags, closed, ...steps]) => {
  const paths = steps.map(path => accumulate(records(path, 2), 10));
  return {
    id: id.replace(/^geo-/, ""), kind, outcome, reason, closed, paths, tags: new Map(records(tags, 2)),
    skipped: outcome === "evidence", box: boxAround(paths.flat()), ruleResults: [], edges: [], plans: [],
  };
});

for (const [index, layer, ...chosen] of packed.rule_results)
  features[index].ruleResults.push({ layer, origins: chosen.map(number => origins[number]) });

const roads = records(packed.roads, 3).map(([index, style, tenths]) =>
  Object.assign(features[index], { surface: styles[style], width: tenths / 10 }));

// An edge is [x, y, west, style]: a square's north or west side. Style 0 is a gate.
for (const [index, ...steps] of packed.fences)
  features[index].edges.push(...accumulate(records(steps, 4), 1));

// Within a plan, positions count from its box's corner.
class Plan {
  constructor([x, y, width, height, lowest, storeys, runs, rooms, openings, items, flights]) {
    Object.assign(this, { box: [x, y, width, height], lowest, storeys, runs, openings, items, flights });
    this.rooms = records(rooms, 2).map(([name, floor]) => ({ name, floor: styles[floor] }));
  }

  // Undefined outside the rooms.
  roomAt(x, y, level) {
    const [, , width, height] = this.box;
    this.numbers ??= records(this.runs, 2).flatMap(([number, count]) => Array(count).fill(number));
    if (x >= 0 && y >= 0 && x < width && y < height)
      return this.rooms[this.numbers[((level - this.lowest) * height + y) * width + x] - 1];
  }
}

// A building has a plan for each of its outlines.
for (const [index, ...plan] of packed.buildings) features[index].plans.push(new Plan(plan));

/**
 * The rule that would change a feature, and a field that has no effect on it; each is "" if there is none.
 * A number in the list stands for the offer of that feature, with this one's id in it.
 * @param {{ id: string }} feature
 * @returns {{ line: string, unused: string, why: string }}
 */
function offerFor(feature) {
  const index = features.indexOf(feature), own = packed.offers[index], model = Array.isArray(own) ? index : own;
  const [line, unused, why] = packed.offers[model];
  return { line: line.replace(`"${features[model].id}"`, () => `"${feature.id}"`), unused, why };
}

const valueIn = (ruleResult, field) => ruleResult.origins.find(origin => origin.field === field)?.value;
const decided = (feature, field) => feature.ruleResults.map(ruleResult => valueIn(ruleResult, field)).find(Boolean);

function titleOf(feature) {
  const tagged = ["addr:street", "addr:housenumber"].map(key => feature.tags.get(key) ?? "").join(" ").trim();
  return [feature.tags.get("name"), decided(feature, "address") ?? tagged].filter(Boolean).join(", ");
}

