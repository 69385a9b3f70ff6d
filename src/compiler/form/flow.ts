/** The flow of control: which statements may run after which. */
import type { Block, Statement } from "./code.ts";
import { statementsIn } from "./walk.ts";

/** "end" is the function's closing brace. A `return` leads nowhere. */
export type Step = Statement | "end";

export interface Flow {
  readonly start: Step;
  /** A statement's own values are worked out before any of its successors runs. */
  readonly successors: ReadonlyMap<Statement, readonly Step[]>;
}

/** Where `break` and `continue` lead. */
interface Exits {
  readonly leave: Step;
  readonly again: Step;
}

/** No object may stand for two statements of the body. A test that is a number is known to go one way. */
export function flowOf(body: Block): Flow {
  const successors = new Map<Statement, Step[]>();
  const labels = new Map<number, Statement>();
  for (const statement of statementsIn(body)) if (statement.kind === "label") labels.set(statement.label, statement);
  const placeOf = (label: number): Step => labels.get(label) ?? "end";

  /** Gives the block's first step. */
  const follow = (block: Block, after: Step, exits: Exits): Step =>
    block.reduceRight<Step>((next, statement) => {
      successors.set(statement, successorsOf(statement, next, exits));
      return statement;
    }, after);

  const successorsOf = (statement: Statement, next: Step, exits: Exits): Step[] => {
    switch (statement.kind) {
      case "if": {
        const { test } = statement;
        const yes = follow(statement.yes, next, exits);
        const no = follow(statement.no, next, exits);
        if (test.kind !== "number") return [yes, no];
        return test.value === 0 ? [no] : [yes];
      }
      case "loop": {
        const again = follow(statement.next, statement, { leave: next, again: statement });
        return [follow(statement.body, again, { leave: next, again })];
      }
      case "switch": {
        follow(statement.body, next, { ...exits, leave: next });
        const cases = statement.cases.map(({ label }) => placeOf(label));
        return statement.cases.some(({ value }) => value === undefined) ? cases : [...cases, next];
      }
      case "goto":
        return statement.when ? [placeOf(statement.label), next] : [placeOf(statement.label)];
      case "break":
        return [exits.leave];
      case "continue":
        return [exits.again];
      case "return":
        return [];
      default:
        return [next];
    }
  };

  return { start: follow(body, "end", { leave: "end", again: "end" }), successors };
}

/** The steps that some way leads to from the start. */
export function reachable({ start, successors }: Flow): Set<Step> {
  const reached = new Set<Step>([start]);
  // A set's loop takes in what is added on the way.
  for (const step of reached) {
    if (step !== "end") for (const next of successors.get(step) ?? []) reached.add(next);
  }
  return reached;
}
