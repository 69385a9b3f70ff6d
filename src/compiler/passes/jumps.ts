/** The passes over the flow of control. */
import type { Block, Case, FunctionCode, Statement, StatementOf } from "../form/code.ts";
import { flowOf, reachable } from "../form/flow.ts";
import { not } from "../form/make.ts";
import { blocksOf, isJumpedInto, withBlocks } from "../form/walk.ts";

/** Leaves out what can never run. It has been counted already, since a light branch costs steps even then. */
export function dropUnreachable(code: FunctionCode): FunctionCode {
  const reached = reachable(flowOf(code.body));
  // A jump may lead into a statement whose start is never reached.
  const isLive = (statement: Statement): boolean =>
    reached.has(statement) || blocksOf(statement).some((block) => block.some(isLive));
  const prune = (block: Block): Block => block.filter(isLive).map((statement) => withBlocks(statement, prune));
  return { ...code, body: prune(code.body) };
}

/** The labels that stand for `break` and `continue`, where the loop or the switch that they belong to is laid flat. */
interface Exits {
  readonly leave?: number;
  readonly again?: number;
}

function goTo(label: number): Statement {
  return { kind: "goto", label };
}

/** For a statement that keeps its shape. */
function withExits(statement: Statement, exits: Exits): Statement {
  if (statement.kind === "break" && exits.leave) return goTo(exits.leave);
  if (statement.kind === "continue" && exits.again) return goTo(exits.again);
  if (statement.kind === "loop") return statement;
  const inner = statement.kind === "switch" ? { again: exits.again } : exits;
  return withBlocks(statement, (block) => block.map((each) => withExits(each, inner)));
}

class Flattener {
  readonly flat: Statement[] = [];
  lastLabel: number;

  constructor(lastLabel: number) {
    this.lastLabel = lastLabel;
  }

  block(block: Block, exits: Exits): void {
    for (const statement of block) {
      if (!isJumpedInto(statement)) this.flat.push(withExits(statement, exits));
      else if (statement.kind === "if") this.#if(statement, exits);
      else if (statement.kind === "loop") this.#loop(statement);
      else if (statement.kind === "switch") this.#switch(statement, exits);
      else this.flat.push(statement);
    }
  }

  #newLabel(): number {
    this.lastLabel++;
    return this.lastLabel;
  }

  #place(label: number): void {
    this.flat.push({ kind: "label", label });
  }

  #if({ test, yes, no }: StatementOf<"if">, exits: Exits): void {
    const otherwise = this.#newLabel();
    const end = this.#newLabel();
    this.flat.push({ kind: "goto", label: otherwise, when: not(test) });
    this.block(yes, exits);
    this.flat.push(goTo(end));
    this.#place(otherwise);
    this.block(no, exits);
    this.#place(end);
  }

  #loop({ body, next, turn }: StatementOf<"loop">): void {
    const start = this.#newLabel();
    const exits = { again: this.#newLabel(), leave: this.#newLabel() };
    this.#place(start);
    this.block(body, exits);
    this.#place(exits.again);
    this.block(next, exits);
    if (turn) this.flat.push({ kind: "spend", steps: turn.steps, fromCopy: turn.fromCopy, ticks: true });
    this.flat.push(goTo(start));
    this.#place(exits.leave);
  }

  /** What is left of it is a plain switch whose cases only jump. */
  #switch({ value, cases, body }: StatementOf<"switch">, exits: Exits): void {
    const end = this.#newLabel();
    const own: Case[] = cases.map((each) => ({ value: each.value, label: this.#newLabel() }));
    const jumps = own.flatMap(({ label }, at): Block => [{ kind: "label", label }, goTo(cases[at].label)]);
    this.flat.push({ kind: "switch", value, cases: own, body: jumps }, goTo(end));
    this.block(body, { ...exits, leave: end });
    this.#place(end);
  }
}

/**
 * JavaScript cannot jump into a statement, so those that have a label in them are laid out flat. Then each label is
 * either directly in the function's body or a case of a plain switch.
 */
export function flattenJumps(code: FunctionCode): FunctionCode {
  if (!code.body.some(isJumpedInto)) return code;
  const flattener = new Flattener(code.lastLabel);
  flattener.block(code.body, {});
  return { ...code, body: flattener.flat, lastLabel: flattener.lastLabel };
}
