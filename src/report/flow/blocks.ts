/**
 * A block is a piece of a flow chart that has been laid out. The flow comes down the line x = 0, enters at the top and
 * leaves at the bottom. Blocks are only ever put beside or under one another, so nothing overlaps and no lines cross.
 */
import {
  arrow,
  type Bounds,
  between,
  boundsOf,
  type Item,
  line,
  moved,
  movedPoint,
  overlap,
  type Point,
  type Rectangle,
  rectanglesOf,
  type Shape,
  SLANT,
} from "../drawing.ts";
import type { Target } from "./steps.ts";

/** The length of an arrow between two shapes, and the room beside a line. */
export const GAP = 18;
const RADIUS = 10;

/** A way out of a block whose end is not known yet. It becomes a line if there is room for one, or else a connector. */
export interface Exit {
  readonly target: Target;
  /** From where the flow comes, to the point from which it would turn right. Empty if it is in another chart. */
  readonly path: readonly Point[];
  /** Whether there is a connector's room round that point. An exit without it always has a free way to the right. */
  readonly hasRoom: boolean;
}

export interface Contents {
  readonly items: readonly Item[];
  readonly exits: readonly Exit[];
}

export interface Block extends Contents, Bounds {
  /** Whether the flow comes out at its bottom. */
  readonly runsOn: boolean;
  /** Where the line from above ends, and whether that is at a shape. */
  readonly entry: { readonly y: number; readonly hasArrow: boolean };
  /** Where a line from the left may end instead. */
  readonly side?: Point;
}

export const AT_SHAPE = { y: 0, hasArrow: true } as const;
export const AT_LINE = { y: 0, hasArrow: false } as const;

function connectorAt([x, y]: Point, partner: Target): Shape {
  const size = 2 * RADIUS;
  return {
    kind: "shape",
    outline: "connector",
    lines: [],
    partner,
    x: x - RADIUS,
    y: y - RADIUS,
    width: size,
    height: size,
  };
}

function roomOf({ path, hasRoom, target }: Exit): Rectangle[] {
  return hasRoom ? [connectorAt(path[1], target)] : rectanglesOf(line(...path));
}

export function blockOf(parts: readonly (Contents | Item)[], traits: Pick<Block, "runsOn" | "entry" | "side">): Block {
  const items = parts.flatMap((part) => ("kind" in part ? part : part.items));
  const exits = parts.flatMap((part) => ("kind" in part ? [] : part.exits));
  const { runsOn, entry, side } = traits;
  return { items, exits, runsOn, entry, side, ...boundsOf([...items.flatMap(rectanglesOf), ...exits.flatMap(roomOf)]) };
}

export function placed({ items, exits }: Contents, x: number, y: number): Contents {
  return {
    items: items.map((item) => moved(item, x, y)),
    exits: exits.map((exit) => ({ ...exit, path: exit.path.map((point) => movedPoint(point, x, y)) })),
  };
}

/** A line that ends in a block whose top is at `top`. */
export function lineInto({ entry }: Block, [x, top]: Point, ...before: Point[]): Item {
  return { ...line(...before, [x, top + entry.y]), hasArrow: entry.hasArrow };
}

/** The flow leaves along this path, and then to the right. */
export function exitAlong(target: Target, ...path: Point[]): Contents {
  return { items: [], exits: [{ target, path, hasRoom: false }] };
}

export const EMPTY: Block = blockOf([], { runsOn: true, entry: AT_LINE });

export function shapeBlock(shape: Shape, runsOn: boolean): Block {
  const side: Point = [shape.x + (shape.outline === "input/output" ? SLANT / 2 : 0), shape.height / 2];
  return blockOf([shape], { runsOn, entry: AT_SHAPE, side });
}

export function jumpBlock(target: Target, from: "above" | "the left"): Block {
  const side: Point = [-RADIUS, RADIUS];
  const exit: Exit = { target, path: [from === "above" ? [0, 0] : side, [0, RADIUS]], hasRoom: true };
  return blockOf([{ items: [], exits: [exit] }], {
    runsOn: false,
    entry: AT_LINE,
    side: from === "above" ? undefined : side,
  });
}

/** A connector to the left of the flow, which joins it. */
export function labelBlock(target: Target): Block {
  const joint: Point = [0, RADIUS];
  const items = [
    connectorAt([-GAP - RADIUS, RADIUS], target),
    arrow([-GAP, RADIUS], joint),
    line(joint, [0, 2 * RADIUS]),
  ];
  return blockOf(items, { runsOn: true, entry: { y: RADIUS, hasArrow: false } });
}

export function stacked(blocks: readonly Block[]): Block {
  const drawn = blocks.filter((block) => block !== EMPTY);
  if (drawn.length <= 1) return drawn[0] ?? EMPTY;
  const parts: (Contents | Item)[] = [];
  let top = 0;
  for (const [at, block] of drawn.entries()) {
    if (drawn[at - 1]?.runsOn) parts.push(lineInto(block, [0, top], [0, top - GAP]));
    parts.push(placed(block, 0, top));
    top += block.bottom + GAP;
  }
  return blockOf(parts, { ...drawn[0], runsOn: drawn[drawn.length - 1].runsOn });
}

/** What an exit is drawn as when no line can be found for it. */
export function connectorsFor({ path, hasRoom, target }: Exit): Item[] {
  if (!hasRoom) return [];
  const [[x, y], centre] = path;
  const tail: Point = [x + Math.sign(x - centre[0]), y + Math.sign(y - centre[1])];
  return [arrow(tail, [x, y]), connectorAt(centre, target)];
}

function hasFreeWay(exit: Exit, block: Block): boolean {
  if (!exit.hasRoom) return exit.path.length > 0;
  const [x, y] = exit.path[1];
  const way = between([x + RADIUS, y - RADIUS / 2], [block.right + GAP, y + RADIUS / 2]);
  const others = block.exits.filter((other) => other !== exit);
  // An exit that is sure to become a line takes its whole row.
  const rows = others.flatMap(({ hasRoom, path }) => (hasRoom ? [] : path.slice(-1)));
  const taken = [
    ...block.items.flatMap(rectanglesOf),
    ...others.flatMap(roomOf),
    ...rows.map((from) => between(from, [block.right, from[1]])),
  ];
  return !taken.some((rectangle) => overlap(way, rectangle));
}

/** Brings the exits to `target` down the right of the block, to join the flow under it. */
export function landed(block: Block, target: Target): Block {
  const own = block.exits.filter((exit) => exit.target === target);
  const free = own.filter((exit) => hasFreeWay(exit, block));
  const blocked = own.filter((exit) => !free.includes(exit));
  if (own.length === 0) return block;
  const items = [...block.items, ...blocked.flatMap(connectorsFor)];
  if (free.length > 0) {
    const [x, y] = [block.right + GAP, block.bottom + GAP];
    const [first, ...later] = free
      .map(({ path }): Point[] => [...path, [x, path[path.length - 1][1]]])
      .sort((a, b) => a[a.length - 1][1] - b[b.length - 1][1]);
    items.push({ ...line(...first, [x, y], [0, y]), hasArrow: block.runsOn }, ...later.map((path) => arrow(...path)));
    if (block.runsOn) items.push(line([0, block.bottom], [0, y]));
  }
  const exits = block.exits.filter((exit) => exit.target !== target);
  const joined = blockOf([{ items, exits }], { ...block, runsOn: block.runsOn || free.length > 0 });
  return blocked.length > 0 ? stacked([joined, labelBlock(target)]) : joined;
}
