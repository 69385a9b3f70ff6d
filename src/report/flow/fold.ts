/** Folds a long function until its chart fits a page. What is folded away becomes a part, with a chart of its own. */
import { PAGE } from "../drawing.ts";
import { GAP } from "./blocks.ts";
import type { Layout } from "./layout.ts";
import { joinedByJump, listsIn, type Step, type StepOf, type Steps, spanOf } from "./steps.ts";

/** What is left of a page beside its margins, and the terminators at the top and the bottom. */
const ROOM = { width: PAGE.width - 10, height: PAGE.height - 130 } as const;
/** A part is not made as small as would just do, so that there are few of them. */
const USUAL_PART_HEIGHT = 0.6 * ROOM.height;
/** About that of the box which stands for a part. Folding anything lower gains nothing. */
const PART_HEIGHT = 72;

function partOf(steps: Steps): Steps {
  return [{ kind: "part", steps, ...spanOf(steps) }];
}

/** The lists of steps that are drawn with it. */
function shownLists(step: Step): Steps[] {
  return step.kind === "part" ? [] : listsIn(step);
}

function withList(step: Step, old: Steps, steps: Steps): Step {
  if (step.kind === "loop") return { ...step, body: steps };
  if (step.kind !== "choice") return step;
  if (step.otherwise === old) return { ...step, otherwise: steps };
  return { ...step, branches: step.branches.map((branch) => (branch.steps === old ? { ...branch, steps } : branch)) };
}

function shownParts(steps: Steps): Step[] {
  return steps.flatMap((step) => (step.kind === "part" ? step : shownLists(step).flatMap(shownParts)));
}

/** A step that does not hold the part stays the same object, and so keeps its layout. */
function unfolded(steps: Steps, part: Step): Steps {
  return steps.flatMap((step) => {
    if (step === part) return listsIn(part).flat();
    const list = shownLists(step).find((each) => shownParts(each).includes(part));
    return list ? withList(step, list, unfolded(list, part)) : step;
  });
}

/** The branches from `count` on become a part, which is where the flow goes if none of the earlier ones is taken. */
function withLaterBranchesFolded(choice: StepOf<"choice">, count: number): Step {
  const [kept, later] = [choice.branches.slice(0, count), choice.branches.slice(count)];
  const last = kept[count - 1];
  if (last.fallsThrough) {
    const [from, to] = joinedByJump(last.steps, later[0].steps, spanOf(later[0].steps));
    kept[count - 1] = { ...last, steps: from, fallsThrough: false };
    later[0] = { ...later[0], steps: to };
  }
  const firstLine = later[0].line;
  const rest: Step = { ...choice, subject: undefined, branches: later, exit: {}, firstLine };
  return { ...choice, branches: kept, otherwise: partOf([rest]) };
}

function largest<Value>(values: readonly Value[], size: (value: Value) => number): Value | undefined {
  return values.toSorted((a, b) => size(b) - size(a))[0];
}

/** Each of its ways to fold gives the steps with one more part, or undefined if it finds nothing to fold. */
export class Folder {
  readonly #layout: Layout;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Folds the parts too. */
  fit(steps: Steps): Steps {
    let folded = steps;
    for (let next: Steps | undefined = steps; next; ) {
      folded = next;
      const excess = this.#height(folded) - ROOM.height;
      next = this.#width(folded) > ROOM.width ? this.#narrowed(folded) : undefined;
      if (excess > 0)
        next ??= this.#shortened(folded, Math.min(ROOM.height, Math.max(USUAL_PART_HEIGHT, excess + 2 * PART_HEIGHT)));
    }
    return this.#withPartsUnfolded(this.#withPartsFitted(folded));
  }

  /** A part may have become so small, by the folding within it, that there is room for it again. */
  #withPartsUnfolded(steps: Steps): Steps {
    return shownParts(steps).reduce((current, part) => {
      const trial = unfolded(current, part);
      return this.#width(trial) <= ROOM.width && this.#height(trial) <= ROOM.height ? trial : current;
    }, steps);
  }

  #withPartsFitted(steps: Steps): Steps {
    return steps.map((step) => {
      if (step.kind === "part") return { ...step, steps: this.fit(step.steps) };
      return listsIn(step).reduce(
        (changed, list) => withList(changed, list, this.#withPartsFitted(list)),
        step as Step,
      );
    });
  }

  #width(steps: Steps): number {
    const { left, right } = this.#layout.steps(steps);
    return right - left;
  }

  #height(steps: Steps): number {
    return steps.reduce((sum, step) => sum + this.#layout.step(step).bottom + GAP, -GAP);
  }

  /** Follows the widest steps inwards, and folds the first branch that fits a page by itself. */
  #narrowed(steps: Steps): Steps | undefined {
    const canFold = (list: Steps): boolean => list.length > 0 && !(list.length === 1 && list[0].kind === "part");
    const isNested = (list: Steps): boolean => list.some((step) => shownLists(step).length > 0);
    const candidates = steps.filter((each) => shownLists(each).some(canFold));
    const step = largest(candidates, (each) => this.#width([each]));
    if (!step) return undefined;
    const lists = shownLists(step).filter(canFold);
    const list = largest(lists.some(isNested) ? lists.filter(isNested) : lists, (each) => this.#width(each)) ?? [];
    const goesInwards = step.kind === "loop" || this.#width(list) > ROOM.width;
    const folded = (goesInwards && this.#narrowed(list)) || partOf(list);
    return steps.with(steps.indexOf(step), withList(step, list, folded));
  }

  /** Makes a part that is no higher than `limit`. */
  #shortened(steps: Steps, limit: number): Steps | undefined {
    const step = largest(steps, (each) => this.#height([each]));
    const shorter = step && this.#height([step]) > limit ? this.#stepShortened(step, limit) : undefined;
    if (step && shorter) return steps.with(steps.indexOf(step), shorter);
    return this.#runFolded(steps, limit, false) ?? this.#runFolded(steps, limit, true);
  }

  #stepShortened(step: Step, limit: number): Step | undefined {
    const list = largest(shownLists(step), (each) => this.#height(each)) ?? [];
    const height = this.#height(list);
    if (step.kind === "choice" && step.branches.length > 1 && height < this.#height([step]) / 4) {
      const fits = (count: number): boolean =>
        this.#height([{ ...step, branches: step.branches.slice(0, count), otherwise: [] }]) <= USUAL_PART_HEIGHT;
      let count = 1;
      while (count < step.branches.length / 2 && fits(count + 1)) count++;
      return withLaterBranchesFolded(step, count);
    }
    if (height <= PART_HEIGHT) return undefined;
    const folded = height > limit ? this.#shortened(list, limit) : partOf(list);
    return folded && withList(step, list, folded);
  }

  /** Folds the highest run of neighbours. A part goes into another only when nothing else helps. */
  #runFolded(steps: Steps, limit: number, takesParts: boolean): Steps | undefined {
    const runs = steps.map((_, start) => {
      let [end, height] = [start, -GAP];
      for (; end < steps.length && (takesParts || steps[end].kind !== "part"); end++) {
        const longer = height + GAP + this.#height([steps[end]]);
        if (longer > limit) break;
        height = longer;
      }
      return { start, end, height };
    });
    const run = largest(runs, ({ height }) => height);
    if (!run || run.height <= 2 * PART_HEIGHT) return undefined;
    return steps.toSpliced(run.start, run.end - run.start, ...partOf(steps.slice(run.start, run.end)));
  }
}
