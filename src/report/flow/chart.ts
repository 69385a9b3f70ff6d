/** A function's flow chart: one drawing, and one more for each part that had to be folded. */
import { type Pair, phrase } from "../../program/language.ts";
import { type Drawing, drawingOf, type Item, shapeAround } from "../drawing.ts";
import type { FunctionSource } from "../source/definitions.ts";
import { type Block, connectorsFor, EMPTY, shapeBlock, stacked } from "./blocks.ts";
import { Folder } from "./fold.ts";
import { Layout } from "./layout.ts";
import { stepsOf, type Wording } from "./statements.ts";
import { allSteps, type Steps } from "./steps.ts";

const WORDS = {
  start: ["Start", "开始"],
  end: ["End", "结束"],
  endOfPart: ["{0} ends", "{0}结束"],
} satisfies Record<string, Pair>;

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

function terminator(text: string): Block {
  return shapeBlock(shapeAround("terminator", [text]), true);
}

/** Connectors are lettered in the order in which they are met, through all the parts of a function. */
function lettered(item: Item, partners: object[]): Item {
  if (item.kind !== "shape" || !item.partner) return item;
  if (!partners.includes(item.partner)) partners.push(item.partner);
  const index = partners.indexOf(item.partner);
  return { ...item, lines: [LETTERS[index % LETTERS.length] + (Math.floor(index / LETTERS.length) || "")] };
}

/** The whole function comes first, and part n is at index n. */
export function flowCharts(source: FunctionSource, wording: Wording): Drawing[] {
  const { language } = wording;
  const whole = new Folder(new Layout(language)).fit(stepsOf(source, wording));
  const parts = allSteps(whole).filter((step) => step.kind === "part");
  const layout = new Layout(language, new Map(parts.map((part, at) => [part, at + 1])));
  const partners: object[] = [];
  const draw = (start: string, steps: Steps, end: string): Drawing => {
    const body = layout.steps(steps);
    const { items, exits } = stacked([terminator(start), body, body.runsOn ? terminator(end) : EMPTY]);
    return drawingOf([...items, ...exits.flatMap(connectorsFor)].map((item) => lettered(item, partners)));
  };
  return [
    draw(phrase(language, WORDS.start), whole, phrase(language, WORDS.end)),
    ...parts.map((part) =>
      draw(layout.partName(part), part.steps, phrase(language, WORDS.endOfPart, layout.partName(part))),
    ),
  ];
}
