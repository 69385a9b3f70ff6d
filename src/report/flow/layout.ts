/** Lays out each kind of step as a block. */
import { type Language, type Pair, phrase } from "../../program/language.ts";
import { arrow, type Item, line, moved, type Outline, type Point, type Shape, shapeAround } from "../drawing.ts";
import { widestOf, widthOf, wrap } from "../text.ts";
import {
  AT_LINE,
  AT_SHAPE,
  type Block,
  blockOf,
  type Contents,
  EMPTY,
  exitAlong,
  GAP,
  jumpBlock,
  labelBlock,
  landed,
  lineInto,
  placed,
  shapeBlock,
  stacked,
} from "./blocks.ts";
import { allSteps, type Branch, type Paragraphs, runsOn, type Step, type StepOf, type Steps } from "./steps.ts";

const WORDS = {
  yes: ["yes", "是"],
  no: ["no", "否"],
  other: ["otherwise", "其他"],
  part: ["Part {0}", "第 {0} 部分"],
  lines: ["lines {0}-{1}", "第 {0}-{1} 行"],
  mayJump: ["(may jump out)", "（可能中途跳出）"],
  mayReturn: ["(may return)", "（可能中途返回）"],
} satisfies Record<string, Pair>;

const TEXT_WIDTH = 196;
const CASE_WIDTH = 130;
/** A longer statement or condition ends with an ellipsis. */
const MOST_LINES = 3;
const MOST_CONDITION_LINES = 6;
/** Room for "yes" on a line that leaves a decision. */
const WORD_ROOM = 34;
/** The two branches of an `if` stand side by side up to this width. */
const WIDEST_PAIR = 520;

function box(outline: Outline, text: Paragraphs): Shape {
  return shapeAround(
    outline,
    text.flatMap((paragraph) => wrap(paragraph, TEXT_WIDTH, MOST_LINES)),
  );
}

/** A diamond is twice the size of its text, so the text is kept narrow. */
function decision(text: Paragraphs): Shape {
  const width = Math.min(TEXT_WIDTH, Math.max(132, 9 * Math.sqrt(widestOf(text))));
  return shapeAround(
    "decision",
    text.flatMap((paragraph) => wrap(paragraph, width, MOST_CONDITION_LINES)),
  );
}

/** Text over a level line that starts at this point, and goes right or left. */
function noteOver(lines: readonly string[], [x, y]: Point, direction: 1 | -1 = 1): Item {
  const note = shapeAround("none", lines);
  return moved(note, x + direction * (note.width / 2 + 4), y - note.height - 1);
}

/** Text beside an upright line that starts at this point. */
function noteBeside(text: string, [x, y]: Point): Item {
  return moved(shapeAround("none", [text]), x + widthOf(text) / 2 + 7, y);
}

/** The start of a branch: a decision, or a case's values. Its line leaves from `fork`. */
interface Head {
  readonly items: readonly Item[];
  readonly fork: Point;
  /** How far right the line must go at least, and where the flow goes on downwards. */
  readonly right: number;
  readonly bottom: number;
}

export class Layout {
  readonly #language: Language;
  readonly #partNumbers: ReadonlyMap<Step, number>;
  readonly #blocks = new WeakMap<Step, Block>();

  /** While a function is being folded, its parts have no numbers yet. */
  constructor(language: Language, partNumbers: ReadonlyMap<Step, number> = new Map()) {
    this.#language = language;
    this.#partNumbers = partNumbers;
  }

  steps(steps: Steps): Block {
    return stacked(steps.map((step) => this.step(step)));
  }

  step(step: Step): Block {
    const block = this.#blocks.get(step) ?? this.#layOut(step);
    this.#blocks.set(step, block);
    return block;
  }

  partName(part: Step): string {
    return phrase(this.#language, WORDS.part, this.#partNumbers.get(part) ?? "00");
  }

  #say(word: keyof typeof WORDS): string {
    return phrase(this.#language, WORDS[word]);
  }

  #layOut(step: Step): Block {
    switch (step.kind) {
      case "box":
        return shapeBlock(box(step.outline, step.text), true);
      case "end":
        return shapeBlock(box("terminator", step.text), false);
      case "jump":
        return jumpBlock(step.target, "above");
      case "label":
        return labelBlock(step.target);
      case "part":
        return this.#part(step);
      case "loop":
        return this.#loop(step);
      case "choice":
        return this.#isDetour(step) ? this.#detour(step.branches[0]) : this.#ladder(step);
    }
  }

  #part(part: StepOf<"part">): Block {
    const inside = allSteps(part.steps);
    const text = [this.partName(part), phrase(this.#language, WORDS.lines, part.firstLine, part.lastLine)];
    if (inside.some(({ kind }) => kind === "end")) text.push(this.#say("mayReturn"));
    const { exits } = this.steps(part.steps);
    if (exits.length > 0) text.push(this.#say("mayJump"));
    const block = shapeBlock(box("predefined", text), runsOn(part.steps));
    return {
      ...block,
      exits: exits.map(({ target }) => ({ target, path: [], hasRoom: false })),
    };
  }

  /** The way back is on the left, and the ways out are on the right. */
  #loop({ test, testsFirst, body, next, again, exit }: StepOf<"loop">): Block {
    const blocks = [landed(this.steps(body), again), this.steps(next)];
    if (test) {
      const shape = decision(test);
      const corner: Point = [shape.width / 2, shape.height / 2];
      const notes = [noteOver([this.#say("no")], corner), noteBeside(this.#say("yes"), [0, shape.height])];
      const down = line([0, shape.height], [0, shape.height + GAP]);
      const head = blockOf([shape, ...notes, down, exitAlong(exit, corner)], { runsOn: true, entry: AT_SHAPE });
      blocks.splice(testsFirst ? 0 : blocks.length, 0, head);
    }
    const turn = stacked(blocks);
    const [left, bottom] = [turn.left - GAP, GAP + turn.bottom];
    const parts = [lineInto(turn, [0, GAP], [0, 0]), placed(turn, 0, GAP)];
    if (turn.runsOn) parts.push(arrow([0, bottom], [0, bottom + GAP / 2], [left, bottom + GAP / 2], [left, 0], [0, 0]));
    return landed(blockOf(parts, { runsOn: false, entry: AT_LINE }), exit);
  }

  /** An `if` without `else`, after which the flow goes on either way. */
  #isDetour({ isSwitch, branches, otherwise }: StepOf<"choice">): boolean {
    if (isSwitch || branches.length > 1 || otherwise.length > 0) return false;
    const [{ steps }] = branches;
    return runsOn(steps) || steps.some(({ kind }) => kind === "choice" || kind === "loop");
  }

  /** "Yes" goes straight on, and "no" passes on the left, which leaves the right free for `break` and `continue`. */
  #detour({ text, steps }: Branch): Block {
    const shape = decision(text);
    const body = this.steps(steps);
    const corner: Point = [shape.x, shape.height / 2];
    const top = shape.height + GAP + 4;
    const [left, bottom] = [Math.min(shape.x - WORD_ROOM, body.left - GAP), top + body.bottom + GAP];
    const parts = [
      shape,
      noteBeside(this.#say("yes"), [0, shape.height]),
      lineInto(body, [0, top], [0, shape.height]),
      placed(body, 0, top),
      noteOver([this.#say("no")], corner, -1),
      { ...line(corner, [left, corner[1]], [left, bottom], [0, bottom]), hasArrow: body.runsOn },
      ...(body.runsOn ? [line([0, top + body.bottom], [0, bottom])] : []),
    ];
    return blockOf(parts, { runsOn: true, entry: AT_SHAPE });
  }

  #conditionHead(text: Paragraphs): Head {
    const shape = decision(text);
    const fork: Point = [shape.width / 2, shape.height / 2];
    const items = [shape, noteOver([this.#say("yes")], fork), noteBeside(this.#say("no"), [0, shape.height])];
    return { items, fork, right: fork[0] + WORD_ROOM, bottom: shape.height };
  }

  #caseHead(text: Paragraphs): Head {
    const lines = text.flatMap((paragraph) => wrap(paragraph, CASE_WIDTH, MOST_CONDITION_LINES));
    const fork: Point = [0, shapeAround("none", lines).height + 1];
    return { items: [line([0, 0], fork), noteOver(lines, fork)], fork, right: widestOf(lines) + GAP, bottom: fork[1] };
  }

  /** A branch that is only a jump goes straight on to the right. */
  #branchBody({ steps }: Branch, isFallenInto: boolean): Block {
    const [first] = steps;
    return steps.length === 1 && first.kind === "jump" && !isFallenInto
      ? jumpBlock(first.target, "the left")
      : this.steps(steps);
  }

  /** The conditions or cases stand one under another, each with its steps to its right. What is left goes on down. */
  #ladder({ isSwitch, subject, branches, otherwise, exit }: StepOf<"choice">): Block {
    const heads = branches.map(({ text }) => (isSwitch ? this.#caseHead(text) : this.#conditionHead(text)));
    const bodies = branches.map((branch, at) => this.#branchBody(branch, branches[at - 1]?.fallsThrough));
    const rest = this.steps(otherwise);
    let column = Math.max(0, ...heads.map(({ right }, at) => right - bodies[at].left));
    const besideRest = rest.right + GAP - (bodies[0]?.left ?? 0);
    const isPair = !isSwitch && branches.length === 1 && besideRest + bodies[0].right - rest.left <= WIDEST_PAIR;
    if (isPair) column = Math.max(column, besideRest);

    const parts: (Contents | Item)[] = [];
    /** Where the flow stands on its way down, and where the last branch ended. */
    let [flow, branchBottom] = [0, -GAP];
    let entry: Block["entry"] = AT_LINE;
    for (const [at, head] of heads.entries()) {
      const body = bodies[at];
      const above = body.side?.[1] ?? (body === EMPTY ? 0 : -GAP);
      const forkY = Math.max(flow + (at === 0 ? 0 : GAP + 4) + head.fork[1], branchBottom + GAP + Math.max(0, above));
      const [top, bodyTop] = [forkY - head.fork[1], forkY - above];
      const fork: Point = [head.fork[0], forkY];
      if (at === 0) entry = { y: top, hasArrow: !isSwitch };
      else parts.push({ ...line([0, flow], [0, top]), hasArrow: !isSwitch });
      parts.push(placed({ items: head.items, exits: [] }, 0, top), placed(body, column, bodyTop));
      if (branches[at - 1]?.fallsThrough) parts.push(lineInto(body, [column, bodyTop], [column, branchBottom]));
      if (body.side) parts.push({ ...line(fork, [column + body.side[0], forkY]), hasArrow: body.entry.hasArrow });
      else if (body !== EMPTY) parts.push(lineInto(body, [column, bodyTop], fork, [column, forkY]));
      [flow, branchBottom] = [top + head.bottom, bodyTop + body.bottom];
      if (body === EMPTY) parts.push(exitAlong(exit, fork, [column, forkY]));
      else if (body.runsOn && !branches[at].fallsThrough && !isPair) {
        parts.push(exitAlong(exit, [column, branchBottom], [column, branchBottom + GAP / 2]));
        branchBottom += GAP / 2;
      }
    }

    const restTop = (isPair ? flow : Math.max(flow, branchBottom)) + GAP + 4;
    if (isSwitch) parts.push(noteBeside(this.#say("other"), [0, restTop - GAP - 2]));
    parts.push(lineInto(rest, [0, restTop], [0, flow]), placed(rest, 0, restTop));
    const rejoins = isPair && bodies[0].runsOn && bodies[0] !== EMPTY;
    const bottom = Math.max(restTop + rest.bottom, branchBottom) + (rejoins ? GAP : 0);
    if (rest.runsOn) parts.push(line([0, restTop + rest.bottom], [0, bottom]));
    if (rejoins) parts.push({ ...line([column, branchBottom], [column, bottom], [0, bottom]), hasArrow: rest.runsOn });

    const ladder = blockOf(parts, { runsOn: rest.runsOn || rejoins, entry });
    return landed(stacked([subject ? shapeBlock(decision(subject), true) : EMPTY, ladder]), exit);
  }
}
