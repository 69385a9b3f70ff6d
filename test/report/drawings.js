/** Looks at a drawing as a reader does, by its geometry alone. */
import { overlap, PAGE, rectanglesOf } from "../../src/report/drawing.ts";
import { readProgram } from "../../src/report/source/program.ts";

export function programOf(sources, options = {}) {
  const named = typeof sources === "string" ? { "MAIN.C": sources } : sources;
  const files = new Map(Object.entries(named).map(([name, text]) => [name, Buffer.from(text)]));
  return readProgram({ sources: [...files.keys()].filter((name) => !name.endsWith(".H")), ...options }, files);
}

export const shapesOf = ({ items }) => items.filter(({ kind }) => kind === "shape");
const linesOf = ({ items }) => items.filter(({ kind }) => kind === "line");
export const textOf = (shape) => shape.lines.join(" ");

/** The corners of a diamond or a parallelogram are empty, and a line may end in them. */
function coreOf({ outline, x, y, width, height }) {
  const inset = { "input/output": 6, connector: 2 }[outline] ?? 0.5;
  return { x: x + inset, y: y + 1.5, width: width - 2 * inset, height: height - 3 };
}

/** What makes it unfit to print: its size, shapes that overlap, lines through shapes, and lines that cross. */
export function flawsOf(drawing) {
  const flaws = [];
  if (drawing.width > PAGE.width || drawing.height > PAGE.height) flaws.push(`${drawing.width} by ${drawing.height}`);
  const shapes = shapesOf(drawing);
  const stretches = linesOf(drawing).flatMap(rectanglesOf);
  for (const [at, shape] of shapes.entries()) {
    const hit = shapes.slice(at + 1).find((other) => overlap(shape, other));
    if (hit) flaws.push(`"${textOf(shape)}" overlaps "${textOf(hit)}"`);
    if (stretches.some((stretch) => overlap(coreOf(shape), stretch))) flaws.push(`a line through "${textOf(shape)}"`);
  }
  if (stretches.some(({ width, height }) => width > 0 && height > 0)) flaws.push("a slanting line");
  if (stretches.some((a, at) => stretches.slice(at + 1).some((b) => overlap(a, b)))) flaws.push("lines cross");
  return flaws;
}

const isAt = (a, b) => a[0] === b[0] && a[1] === b[1];
const holds = (box, [x, y]) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
const bottomOf = ({ x, y, width, height }) => [x + width / 2, y + height];

/** The words at the start of a line: over it if it is level, else beside it. */
function noteOn(drawing, { points: [[x, y], [toX]] }) {
  const spot = toX === x ? [x + 9, y + 2] : [x + 6 * Math.sign(toX - x), y - 3];
  const note = shapesOf(drawing).find((shape) => shape.outline === "none" && holds(shape, spot));
  return note && textOf(note);
}

/**
 * Follows a function's charts with a finger. `onBox` hears the text of each box and terminator, and `decide` gives
 * "yes", "no" or a switch's value for the text of a diamond.
 */
export function follow(charts, onBox, decide) {
  const drawn = (chart) => shapesOf(chart).filter(({ outline }) => outline !== "none");
  const shapesWith = (test) =>
    charts.flatMap((chart) =>
      drawn(chart)
        .filter(test)
        .map((shape) => [chart, shape]),
    );
  const leaving = (chart, point) =>
    linesOf(chart).filter(
      (line) => !isAt(line.points.at(-1), point) && rectanglesOf(line).some((each) => holds(each, point)),
    );
  const rightOf = ({ x, y, width, height }) => [x + width, y + height / 2];
  let value;

  const shapeAfter = (chart, start) => {
    for (let point = start, turns = 0; turns < 500; turns++) {
      const ways = leaving(chart, point);
      const isCase = ({ points }) => points[0][1] === points[1][1] && isAt(points[0], point) && ways.length > 1;
      const way =
        ways.find((each) => isCase(each) && noteOn(chart, each)?.split(", ").includes(value)) ??
        ways.find((each) => !isCase(each));
      if (!way) throw new Error(`the line ends at ${point}`);
      point = way.points.at(-1);
      const shape = drawn(chart).find((each) => holds(each, point));
      if (shape) return shape;
    }
    return undefined;
  };

  let [chart, shape] = [charts[0], drawn(charts[0])[0]];
  for (let turns = 0; shape && turns < 2000; turns++) {
    const text = textOf(shape);
    const [, part, ends] = /^Part (\d+)( ends)?/.exec(text) ?? [];
    let point = bottomOf(shape);
    if (shape.outline === "predefined") {
      chart = charts[part];
      point = bottomOf(drawn(chart)[0]);
    } else if (ends) {
      [[chart, shape]] = shapesWith((each) => each.outline === "predefined" && each.lines[0] === `Part ${part}`);
      point = bottomOf(shape);
    } else if (shape.outline === "connector") {
      const landings = shapesWith((each) => each.outline === "connector" && textOf(each) === text);
      [chart, shape] = landings.find(([where, each]) => leaving(where, rightOf(each)).length > 0);
      point = rightOf(shape);
    } else if (shape.outline === "decision") {
      const answer = decide(text);
      const corners = [point, rightOf(shape), [shape.x, rightOf(shape)[1]]];
      if (answer !== "yes" && answer !== "no") value = answer;
      else point = corners.find((corner) => leaving(chart, corner).some((line) => noteOn(chart, line) === answer));
    } else if (text !== "Start") {
      onBox(text);
      if (shape.outline === "terminator") return;
    }
    shape = shapeAfter(chart, point);
  }
}
