/**
 * Draws who calls whom as trees that grow from left to right, as a report's module diagram does. Each name is drawn in
 * full once, as near to a root as it can be, and is in a dashed box wherever else it is called. So no lines cross.
 */
import {
  arrow,
  type Drawing,
  drawingOf,
  type Item,
  line,
  moved,
  type Outline,
  PAGE,
  type Shape,
  shapeAround,
} from "./drawing.ts";
import { wrap } from "./text.ts";

export interface Graph<Node> {
  /** A tree grows from the first of these that is not in an earlier one. */
  readonly nodes: readonly Node[];
  /** They need not be among the `nodes`. */
  calleesOf(node: Node): readonly Node[];
  nameOf(node: Node): string;
  /** Goes before the names of callees that are not among the `nodes`. */
  homeOf(node: Node): string;
}

interface Tree {
  readonly outline: Outline;
  readonly lines: readonly string[];
  readonly children: Tree[];
}

const COLUMNS = 4;
const COLUMN_GAP = 26;
const ROW_GAP = 7;
const TREE_GAP = 20;
const TEXT_WIDTH = 138;
/** A dashed box is wider, as nothing stands to its right, unless it is in the last column. */
const LIST_WIDTH = 300;
const MOST_LINES = 8;

function nameBox(name: string, outline: Outline): Tree {
  return { outline, lines: wrap(name, TEXT_WIDTH), children: [] };
}

function listBoxes(home: string, names: readonly string[], width: number): Tree[] {
  const lines = wrap(`${home && `${home}: `}${names.join(", ")}`, width);
  if (names.length <= 1 || lines.length <= MOST_LINES)
    return names.length > 0 ? [{ outline: "dashed", lines, children: [] }] : [];
  const half = names.length >> 1;
  return [names.slice(0, half), names.slice(half)].flatMap((some) => listBoxes(home, some, width));
}

/** What goes deeper than the page is wide goes on as a tree of its own. */
function treesOf<Node>(graph: Graph<Node>): Tree[] {
  const waiting = new Set(graph.nodes);
  const trees: Tree[] = [];
  for (const root of graph.nodes) {
    if (!waiting.delete(root)) continue;
    const queue = [{ node: root, tree: nameBox(graph.nameOf(root), "process"), column: 0 }];
    for (const { node, tree, column } of queue) {
      if (column === 0) trees.push(tree);
      const callees = graph.calleesOf(node);
      const fresh = callees.filter((callee) => waiting.delete(callee));
      const isLastColumn = column + 2 === COLUMNS;
      for (const callee of fresh) {
        const goesOn = isLastColumn && graph.calleesOf(callee).length > 0;
        const child = nameBox(graph.nameOf(callee), goesOn ? "predefined" : "process");
        tree.children.push(child);
        if (goesOn) queue.push({ node: callee, tree: { ...child, children: [] }, column: 0 });
        else if (!isLastColumn) queue.push({ node: callee, tree: child, column: column + 1 });
      }
      const others = callees.filter((callee) => !fresh.includes(callee));
      const homeOf = (callee: Node): string => (graph.nodes.includes(callee) ? "" : graph.homeOf(callee));
      for (const home of new Set(others.map(homeOf))) {
        const names = others.filter((callee) => homeOf(callee) === home).map(graph.nameOf);
        tree.children.push(...listBoxes(home, names, isLastColumn ? TEXT_WIDTH : LIST_WIDTH));
      }
    }
  }
  return trees;
}

function shapeOf({ outline, lines }: Tree): Shape {
  return shapeAround(outline, lines);
}

function heightOf(tree: Tree): number {
  return Math.max(
    shapeOf(tree).height,
    tree.children.reduce((sum, child) => sum + heightOf(child) + ROW_GAP, -ROW_GAP),
  );
}

/** A tree that is too high for a page is drawn as several, each with the same root and some of its children. */
function split(tree: Tree): Tree[] {
  const limit = PAGE.height - TREE_GAP;
  if (heightOf(tree) <= limit) return [tree];
  const pieces: Tree[] = [];
  for (const child of tree.children.flatMap(split)) {
    const last = pieces.at(-1);
    if (last && heightOf(last) + ROW_GAP + heightOf(child) <= limit) last.children.push(child);
    else pieces.push({ ...tree, children: [child] });
  }
  return pieces;
}

/** Brothers and cousins are equally wide, so that they stand in columns. */
function columnWidths(level: readonly Tree[]): number[] {
  if (level.length === 0) return [];
  const widths = level.filter(({ outline }) => outline !== "dashed").map((tree) => shapeOf(tree).width);
  return [Math.max(0, ...widths), ...columnWidths(level.flatMap(({ children }) => children))];
}

/** Gives its items, and the height at which its own box has its middle. */
function placedTree(tree: Tree, x: number, top: number, widths: readonly number[]): { items: Item[]; middle: number } {
  const shape = shapeOf(tree);
  const width = tree.outline === "dashed" ? shape.width : widths[0];
  const childX = x + width + COLUMN_GAP;
  let childTop = top;
  const children = tree.children.map((child) => {
    const placed = placedTree(child, childX, childTop, widths.slice(1));
    childTop += heightOf(child) + ROW_GAP;
    return placed;
  });
  const middles = children.map((child) => child.middle);
  const middle = Math.max(top + shape.height / 2, middles.at(0) ?? 0);
  const trunk = x + width + COLUMN_GAP / 3;
  const items: Item[] = [
    { ...shape, x, y: middle - shape.height / 2, width },
    ...children.flatMap((child) => child.items),
  ];
  if (children.length > 0) {
    items.push(
      line([x + width, middle], [trunk, middle]),
      line([trunk, middles[0]], [trunk, Math.max(middle, ...middles)]),
    );
    items.push(...middles.map((y) => arrow([trunk, y], [childX, y])));
  }
  return { items, middle };
}

/** One drawing for each page that it takes. */
export function callTrees<Node>(graph: Graph<Node>): Drawing[] {
  const pages: Item[][] = [];
  let top = Number.POSITIVE_INFINITY;
  for (const tree of treesOf(graph).flatMap(split)) {
    const { items } = placedTree(tree, 0, 0, columnWidths([tree]));
    const { height } = drawingOf(items);
    if (top + height > PAGE.height) {
      pages.push([]);
      top = 0;
    }
    pages[pages.length - 1].push(...items.map((item) => moved(item, 0, top)));
    top += height + ROW_GAP;
  }
  return pages.map(drawingOf);
}
