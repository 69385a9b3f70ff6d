/** A function as its flow chart has it: a tree of steps, with their texts. Nothing changes a step once it is made. */

/** Where a jump goes. It is known by its identity. */
export type Target = object;

/** The lines of the source that a step stands for. */
export interface Span {
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Each is wrapped by itself. */
export type Paragraphs = readonly string[];

export interface Branch {
  /** A condition, or a case's values. */
  readonly text: Paragraphs;
  readonly line: number;
  readonly steps: Steps;
  /** Whether its end leads into the next branch, as that of a case without `break` does. */
  readonly fallsThrough: boolean;
}

export type Step = Span &
  Readonly<
    | { kind: "box"; outline: "process" | "input/output"; text: Paragraphs }
    /** A `return`, or a call that ends the program. */
    | { kind: "end"; text: Paragraphs }
    | { kind: "jump"; target: Target }
    | { kind: "label"; target: Target }
    /** An `if` with its chain of `else if`, or a `switch`. The later cases of a folded switch have no subject. */
    | {
        kind: "choice";
        isSwitch: boolean;
        subject?: Paragraphs;
        branches: readonly Branch[];
        otherwise: Steps;
        exit: Target;
      }
    /** Without a `test` it is endless. `next` is the third part of a `for`, and `continue` goes to `again`, before that. */
    | { kind: "loop"; test?: Paragraphs; testsFirst: boolean; body: Steps; next: Steps; again: Target; exit: Target }
    /** Steps that are drawn in a chart of their own. */
    | { kind: "part"; steps: Steps }
  >;

export type Steps = readonly Step[];
export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export function spanOf(steps: readonly Span[]): Span {
  return {
    firstLine: steps.reduce((least, { firstLine }) => Math.min(least, firstLine), Number.POSITIVE_INFINITY),
    lastLine: steps.reduce((most, { lastLine }) => Math.max(most, lastLine), 0),
  };
}

/** The lists of steps within a step. */
export function listsIn(step: Step): Steps[] {
  if (step.kind === "choice") return [...step.branches.map(({ steps }) => steps), step.otherwise];
  if (step.kind === "part") return [step.steps];
  return step.kind === "loop" ? [step.body] : [];
}

/** However deep, and in the order of the chart. */
export function allSteps(steps: Steps): Step[] {
  return steps.flatMap((step) => [step, ...listsIn(step).flatMap(allSteps)]);
}

/** Whether the flow can come out after the last of them. */
export function runsOn(steps: Steps): boolean {
  const last = steps.at(-1);
  if (!last) return true;
  if (last.kind === "end" || last.kind === "jump") return false;
  if (last.kind === "part") return runsOn(last.steps);
  if (last.kind !== "choice" && last.kind !== "loop") return true;
  if (allSteps([last]).some((step) => step.kind === "jump" && step.target === last.exit)) return true;
  if (last.kind === "loop") return last.test !== undefined;
  return runsOn(last.otherwise) || last.branches.some(({ steps, fallsThrough }) => !fallsThrough && runsOn(steps));
}

/** Joins two lists that cannot be drawn one under the other by a pair of connectors. */
export function joinedByJump(from: Steps, to: Steps, span: Span): [from: Steps, to: Steps] {
  const target: Target = {};
  const { firstLine, lastLine } = span;
  return [
    [...from, { kind: "jump", target, firstLine, lastLine }],
    [{ kind: "label", target, firstLine, lastLine }, ...to],
  ];
}
