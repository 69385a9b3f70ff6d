/**
 * JavaScript for statements. JavaScript has no `goto`, so the statements that contain a label are laid out flat as the
 * cases of one `switch (pc)`. All others keep their shape.
 *
 * Steps are charged to `R.fuel` once a loop's turn, a jump or a call, so counting them costs little.
 */

import { DATA } from "../../runtime/layout.ts";
import type { Expression, Label, Statement, StatementOf } from "../ast.ts";
import { isScalar, sizeOf } from "../types.ts";
import type { Frame } from "./context.ts";
import { addressOf, condition, value, variable } from "./expressions.ts";
import { statementValue } from "./increments.ts";
import { hasCalls, isEmpty, isJumpedInto } from "./shapes.ts";
import { inMemory, literal } from "./values.ts";

/** A branch with more steps than this pays for itself when it is taken. A lighter one counts as half taken. */
const LIGHT_BRANCH = 24;
const JUMP_STEPS = 2;

/** The code for `break` and for `continue`. */
interface Exits {
  readonly leave: string;
  readonly again: string;
}

function caseOf({ value }: Label): string {
  return value === undefined ? "default:" : `case ${literal(value)}:`;
}

/** The code that counts steps. A loop without calls keeps the count in a variable, and puts it back as it leaves. */
interface Meter {
  spend(steps: number): string;
  readonly tick: string;
  readonly putBack: string;
}

const SHARED_METER: Meter = { spend: (steps) => `(R.fuel-=${Math.ceil(steps)})`, tick: "R.tick(s)", putBack: "" };
const LOCAL_METER: Meter = {
  spend: (steps) => `(n=n-${Math.ceil(steps)}|0)`,
  tick: "(R.fuel=n,R.tick(s),n=R.fuel|0)",
  putBack: "R.fuel=n;",
};

export function charge(steps: number, meter: Meter = SHARED_METER): string {
  return `if(${meter.spend(steps + JUMP_STEPS)}<0)${meter.tick};`;
}

export class BodyWriter {
  /** Steps that are written and not yet charged. */
  steps = 0;
  readonly #frame: Frame;
  readonly #labels = new Map<Label, number>();
  #names = 0;
  #meter = SHARED_METER;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  body(statement: Statement): string {
    const exits = { leave: "", again: "" };
    if (!isJumpedInto(statement)) return `${this.#shaped(statement, exits)}return 0;`;
    return `let pc=0;top:for(;;)switch(pc){case 0:${this.#flat(statement, exits)}return 0;}`;
  }

  #code(expression: Expression, write: typeof value): string {
    this.steps += expression.weight;
    this.#frame.releaseTemporaries();
    return write(this.#frame, expression);
  }

  #line({ token }: Statement): string {
    const { module } = this.#frame;
    return module.traced ? `P.line(${module.site(token)});` : "";
  }

  /** Writes code, and gives with it the steps that it takes, which are then the caller's to charge. */
  #measured(write: () => string): [code: string, steps: number] {
    const before = this.steps;
    this.steps = 0;
    const [code, steps] = [write(), this.steps];
    this.steps = before;
    return [code, steps];
  }

  #branch(write: () => string): string {
    const [code, steps] = this.#measured(write);
    if (steps > LIGHT_BRANCH) return `${this.#meter.spend(steps)};${code}`;
    this.steps += steps / 2;
    return code;
  }

  #numberOf(label: Label): number {
    const number = this.#labels.get(label) ?? ++this.#names;
    this.#labels.set(label, number);
    return number;
  }

  #jump(target: number): string {
    return `{pc=${target};continue top;}`;
  }

  #initialise({ entity, initial }: StatementOf<"initialise">): string {
    const frame = this.#frame;
    const base = addressOf(frame, entity);
    if (isScalar(entity.type) || initial[0]?.value.type === entity.type) {
      return `${variable(frame, entity).store(initial.length > 0 ? this.#code(initial[0].value, statementValue) : "0")};`;
    }
    const stores = initial.map(({ offset, bits, value: each }) =>
      inMemory(`(${base}+${offset})`, each.type, false, bits).store(this.#code(each, value)),
    );
    return `M.fill(${DATA}+${base},0,${sizeOf(entity.type)});${stores.join(";")};`;
  }

  /** One turn of a loop. `body` ends where `continue` goes to. */
  #turn(loop: StatementOf<"loop">, leave: string, body: () => string): [code: string, steps: number] {
    const { test, step, testsFirst } = loop;
    const isEndless = !test || (test.kind === "number" && test.value !== 0);
    if (isEndless && !step && isEmpty(loop.body)) return [`${this.#line(loop)}R.idle(s);${body()}`, 0];
    return this.#measured(() => {
      const check = this.#line(loop) + (isEndless ? "" : `if(!${this.#code(test, condition)})${leave}`);
      const rest = `${body()}${step ? `${this.#code(step, statementValue)};` : ""}`;
      return testsFirst ? check + rest : rest + check;
    });
  }

  /** A switch takes the steps of its average case. */
  #cases({ cases }: StatementOf<"switch">, write: () => string): string {
    const [code, steps] = this.#measured(write);
    this.steps += steps / Math.max(1, cases.length);
    return code;
  }

  #shaped(statement: Statement, exits: Exits): string {
    if (statement.kind === "block") return statement.body.map((each) => this.#shaped(each, exits)).join("");
    if (statement.kind === "label") return caseOf(statement.label);
    if (statement.kind !== "loop") return `${this.#line(statement)}${this.#simple(statement, exits)}\n`;
    if (this.#meter === LOCAL_METER || hasCalls(statement)) return this.#loop(statement);
    this.#meter = LOCAL_METER;
    const code = this.#loop(statement);
    this.#meter = SHARED_METER;
    return `{let n=R.fuel|0;${code}${LOCAL_METER.putBack}}`;
  }

  /**
   * The host's optimiser lifts its checks out of a loop that has no calls, so `tick` is called outside the inner one.
   * D is fetched through a call, which the optimiser turns into a constant even in a function that is already running.
   */
  #loop(loop: StatementOf<"loop">): string {
    const [name, meter] = [++this.#names, this.#meter];
    const inner = { leave: `break l${name};`, again: `break c${name};` };
    const [turn, steps] = this.#turn(loop, inner.leave, () => `c${name}:{${this.#shaped(loop.body, inner)}}`);
    const constants = meter === LOCAL_METER ? "const D=segment();" : "";
    return `l${name}:for(;;${meter.tick}){${constants}do{${turn}}while(${meter.spend(steps + JUMP_STEPS)}>=0);}`;
  }

  #simple(statement: Exclude<Statement, { kind: "block" | "label" | "loop" }>, exits: Exits): string {
    switch (statement.kind) {
      case "expression":
        return `${this.#code(statement.expression, statementValue)};`;
      case "initialise":
        return this.#initialise(statement);
      case "if": {
        const { test, yes, no } = statement;
        const first = `if(${this.#code(test, condition)}){${this.#branch(() => this.#shaped(yes, exits))}}`;
        return no ? `${first}else{${this.#branch(() => this.#shaped(no, exits))}}` : first;
      }
      case "switch": {
        const name = ++this.#names;
        const items = statement.body.kind === "block" ? statement.body.body : [];
        const firstCase = items.findIndex(({ kind }) => kind === "label");
        const reachable: Statement = {
          kind: "block",
          token: statement.token,
          body: firstCase < 0 ? [] : items.slice(firstCase),
        };
        const cases = this.#cases(statement, () => this.#shaped(reachable, { ...exits, leave: `break l${name};` }));
        return `l${name}:switch(${this.#code(statement.value, value)}){${cases}}`;
      }
      case "goto":
        return (
          charge(Math.min(this.steps, LIGHT_BRANCH), this.#meter) +
          this.#meter.putBack +
          this.#jump(this.#numberOf(statement.label))
        );
      case "break":
        return exits.leave;
      case "continue":
        return exits.again;
      case "return":
        return `${this.#meter.putBack}return ${statement.value ? this.#code(statement.value, value) : 0};`;
    }
  }

  #flat(statement: Statement, exits: Exits): string {
    if (statement.kind === "label") return `case ${this.#numberOf(statement.label)}:`;
    if (statement.kind === "block") return statement.body.map((each) => this.#flat(each, exits)).join("");
    if (!isJumpedInto(statement)) return this.#shaped(statement, exits);
    const [start, middle, end] = [++this.#names, ++this.#names, ++this.#names];
    const leave = this.#jump(end);
    if (statement.kind === "loop") {
      const body = (): string => `${this.#flat(statement.body, { leave, again: this.#jump(middle) })}case ${middle}:`;
      const [turn, steps] = this.#turn(statement, leave, body);
      return `case ${start}:${turn}${charge(steps)}${this.#jump(start)}case ${end}:`;
    }
    if (statement.kind === "if") {
      const { test, yes, no } = statement;
      const first = `if(!${this.#code(test, condition)})${this.#jump(middle)}${this.#branch(() => this.#flat(yes, exits))}`;
      return `${this.#line(statement)}${first}${leave}case ${middle}:${no ? this.#branch(() => this.#flat(no, exits)) : ""}case ${end}:`;
    }
    if (statement.kind !== "switch") return "";
    const table = statement.cases.map((label) => caseOf(label) + this.#jump(this.#numberOf(label))).join("");
    const cases = this.#cases(statement, () => this.#flat(statement.body, { ...exits, leave }));
    return `${this.#line(statement)}switch(${this.#code(statement.value, value)}){${table}}${leave}${cases}case ${end}:`;
  }
}
