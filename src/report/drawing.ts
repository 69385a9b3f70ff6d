/** What every chart is made of: shapes with text in them, and level or upright lines. The unit is 1/96 inch. */
import { LINE_HEIGHT, widestOf } from "./text.ts";

/** The most that a chart may measure. With margins and a caption, A4 takes this at 85%, where the type has 7.7 points. */
export const PAGE = { width: 750, height: 1030 } as const;

export type Point = readonly [x: number, y: number];

export type Outline =
  | "terminator"
  | "process"
  | "decision"
  | "input/output"
  /** A process that is drawn in a chart of its own. */
  | "predefined"
  | "connector"
  /** In a call graph, what is drawn in full somewhere else. */
  | "dashed"
  | "none";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Shape extends Rectangle {
  readonly kind: "shape";
  readonly outline: Outline;
  readonly lines: readonly string[];
  /** Connectors that have the same one get the same letter. */
  readonly partner?: object;
}

export interface Line {
  readonly kind: "line";
  readonly points: readonly Point[];
  readonly hasArrow: boolean;
}

export type Item = Shape | Line;

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly items: readonly Item[];
}

/** How far the sides of a parallelogram lean. */
export const SLANT = 10;

const MARGIN = 4;
const LEAST_WIDTH = 64;
const PADDING: Readonly<Record<Outline, Point>> = {
  terminator: [28, 10],
  process: [16, 12],
  decision: [10, 0],
  "input/output": [12 + 2 * SLANT, 12],
  predefined: [28, 12],
  connector: [0, 0],
  dashed: [16, 12],
  none: [0, 0],
};

/** A shape that fits its text, with the middle of its top at the origin. */
export function shapeAround(outline: Outline, lines: readonly string[]): Shape {
  const [across, down] = PADDING[outline];
  let width = widestOf(lines) + across;
  let height = lines.length * LINE_HEIGHT + down;
  if (outline === "decision") {
    // The corners of the text touch the diamond's sides.
    const textHeight = height;
    height = 2 * textHeight + 14;
    width /= 1 - textHeight / height;
  }
  width = 2 * Math.ceil(Math.max(width, outline === "none" ? 0 : LEAST_WIDTH) / 2);
  return { kind: "shape", outline, lines, x: -width / 2, y: 0, width, height };
}

export function line(...points: Point[]): Line {
  return { kind: "line", points, hasArrow: false };
}

export function arrow(...points: Point[]): Line {
  return { kind: "line", points, hasArrow: true };
}

export function movedPoint([x, y]: Point, right: number, down: number): Point {
  return [x + right, y + down];
}

export function moved(item: Item, right: number, down: number): Item {
  if (item.kind === "shape") return { ...item, x: item.x + right, y: item.y + down };
  return { ...item, points: item.points.map((point) => movedPoint(point, right, down)) };
}

export function between([x1, y1]: Point, [x2, y2]: Point): Rectangle {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

/** The room that it takes: one rectangle for a shape, and one for each stretch of a line. */
export function rectanglesOf(item: Item): Rectangle[] {
  return item.kind === "shape" ? [item] : item.points.slice(1).map((point, at) => between(item.points[at], point));
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
}

/** They take in the origin. */
export function boundsOf(rectangles: readonly Rectangle[]): Bounds {
  const bounds = { left: 0, right: 0, bottom: 0 };
  for (const { x, y, width, height } of rectangles) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x + width);
    bounds.bottom = Math.max(bounds.bottom, y + height);
  }
  return bounds;
}

export function drawingOf(items: readonly Item[]): Drawing {
  const { left, right, bottom } = boundsOf(items.flatMap(rectanglesOf));
  return {
    width: Math.ceil(right - left) + 2 * MARGIN,
    height: Math.ceil(bottom) + 2 * MARGIN,
    items: items.map((item) => moved(item, MARGIN - left, MARGIN)),
  };
}
