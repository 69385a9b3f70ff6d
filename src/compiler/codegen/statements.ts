/**
 * JavaScript for statements. JavaScript has no `goto`, so the statements that contain a label are laid out flat as the
 * cases of one `switch (pc)`. All others keep their shape.
 */
import { translate } from "../assembly/translate.ts";
import type { Expression, Label, Statement, StatementOf } from "../ast.ts";
import { isScalar, sizeOf } from "../types.ts";
import type { Accumulator } from "./accumulator.ts";
import { safeCounter } from "./counters.ts";
import { condition, value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { initialValue, statementEffect } from "./increments.ts";
import { withLandings } from "./landings.ts";
import { addressOf, inPlainMemory, variable } from "./locations.ts";
import type { Meter } from "./meter.ts";
import { contains, hasCalls, isEmpty, isJumpedInto } from "./shapes.ts";
import { bare, literal } from "./values.ts";

/** The code for `break` and for `continue`. */
interface Exits {
  readonly leave: string;
  readonly again: string;
}

const NO_EXITS: Exits = { leave: "", again: "" };

function caseOf({ value }: Label): string {
  return value === undefined ? "default:" : `case ${bare(literal(value))}:`;
}

function hasBranches(statement: Statement): boolean {
  return contains(statement, ({ kind }) => kind === "if" || kind === "loop" || kind === "switch" || kind === "goto");
}

function jumpTo(target: number): string {
  return `{ pc = ${target}; continue jumps; }`;
}

export class BodyWriter {
  readonly #frame: Frame;
  readonly #meter: Meter;
  /** What the function returns when it does not say. */
  readonly #leftOver: string;
  readonly #accumulator: Accumulator | undefined;
  readonly #labels = new Map<Label, number>();
  /** The labels that `longjmp` comes back to. */
  readonly #landings = new Set<Label>();
  #lastNumber = 0;

  constructor(frame: Frame, meter: Meter, leftOver: string, accumulator?: Accumulator) {
    this.#frame = frame;
    this.#meter = meter;
    this.#leftOver = leftOver;
    this.#accumulator = accumulator;
  }

  body(written: Statement): void {
    const { out, module } = this.#frame;
    const statement = withLandings(module.linked, written, this.#landings);
    const writeAll = (): void => {
      this.#flat(statement, NO_EXITS);
      out.line(`return ${this.#leftOver};`);
    };
    if (!isJumpedInto(statement)) {
      writeAll();
      return;
    }
    const writeSwitch = (): void =>
      out.block("switch (pc)", () => {
        out.line("case 0:");
        writeAll();
      });
    out.block("jumps: for (let pc = 0; ; )", () => {
      if (this.#landings.size === 0) writeSwitch();
      else {
        out.block("try", writeSwitch);
        out.block("catch (thrown)", () => out.line("pc = run.longJumps.land(thrown, sp);"));
      }
    });
  }

  /** Writes a full expression in one of its forms. */
  #full<Code>(expression: Expression, write: (frame: Frame, expression: Expression) => Code): Code {
    this.#meter.count(expression.weight);
    this.#frame.releaseTemporaries();
    return write(this.#frame, expression);
  }

  #condition(test: Expression): string {
    return this.#full(test, (frame) => this.#accumulator?.condition(test) ?? condition(frame, test));
  }

  #effect(whole: Expression): void {
    const accumulator = this.#accumulator;
    this.#full(whole, accumulator ? () => accumulator.effect(whole) : statementEffect);
  }

  #announce({ token }: Statement): void {
    const { module, out, hidden } = this.#frame;
    if (hidden) return;
    out.line(`// line ${token.line}`);
    if (!module.traced) return;
    const site = module.site(token);
    module.statementSites.push(site);
    out.line(`hooks.line(${site});`);
  }

  #newNumber(): number {
    this.#lastNumber++;
    return this.#lastNumber;
  }

  #numberOf(label: Label): number {
    const number = this.#labels.get(label) ?? this.#newNumber();
    this.#labels.set(label, number);
    return number;
  }

  #goto(label: Label): void {
    this.#meter.jump();
    this.#frame.out.line(jumpTo(this.#numberOf(label)));
  }

  #initialise({ entity, initial }: StatementOf<"initialise">): void {
    const frame = this.#frame;
    const first = initial.at(0)?.value;
    const isWholeStruct = first?.type.kind === "struct" && sizeOf(first.type) === sizeOf(entity.type);
    if (isScalar(entity.type) || isWholeStruct) {
      variable(frame, entity).store(first ? this.#full(first, initialValue) : "0");
      return;
    }
    frame.out.line(`run.memory.fill(${bare(addressOf(frame, entity))}, 0, ${sizeOf(entity.type)});`);
    for (const { offset, bits, value: part } of initial) {
      inPlainMemory(frame, addressOf(frame, entity, offset), part.type, bits).store(this.#full(part, value));
    }
  }

  #step(loop: StatementOf<"loop">, step: Expression): void {
    const counter = safeCounter(loop);
    if (!counter || !this.#frame.registers.has(counter)) {
      this.#full(step, statementEffect);
      return;
    }
    const { load, store } = variable(this.#frame, counter);
    this.#meter.count(step.weight);
    store(`(${load} + 1 | 0)`);
  }

  /** One turn of a loop. The body ends where `continue` goes to. */
  #turn(loop: StatementOf<"loop">, leave: string, writeBody: () => void): void {
    const { out } = this.#frame;
    const { test, step, testsFirst } = loop;
    const isEndless = !test || (test.kind === "number" && test.value !== 0);
    const writeTest = (): void => {
      this.#announce(loop);
      if (!isEndless) out.line(`if (!${this.#condition(test)}) ${leave}`);
      else if (!step && isEmpty(loop.body)) out.line("run.idle(sp);");
    };
    if (testsFirst) writeTest();
    writeBody();
    if (step) this.#step(loop, step);
    if (!testsFirst) writeTest();
  }

  #loop(loop: StatementOf<"loop">): void {
    const number = this.#newNumber();
    const exits = { leave: `break loop${number};`, again: `break turn${number};` };
    const writeBody = (): void => this.#frame.out.block(`turn${number}:`, () => this.#shaped(loop.body, exits));
    const writeTurn = (): void => this.#turn(loop, exits.leave, writeBody);
    const isStraight = !this.#frame.module.traced && !this.#frame.hidden && !hasBranches(loop.body);
    const write = (): void => this.#meter.loop(`loop${number}`, isStraight, writeTurn);
    if (hasCalls(loop)) write();
    else this.#meter.withoutCalls(write);
  }

  #if({ test, yes, no }: StatementOf<"if">, exits: Exits): void {
    const { out } = this.#frame;
    const writeBranch = (branch: Statement): void => this.#meter.branch(() => this.#shaped(branch, exits));
    out.block(`if (${bare(this.#condition(test))})`, () => writeBranch(yes));
    if (no) out.block("else", () => writeBranch(no));
  }

  #switch({ value: chooser, body, cases }: StatementOf<"switch">, exits: Exits): void {
    const name = `switch${this.#newNumber()}`;
    const items = body.kind === "block" ? body.body : [];
    const firstCase = items.findIndex(({ kind }) => kind === "label");
    const reachable = firstCase < 0 ? [] : items.slice(firstCase);
    const writeCases = (): void => {
      for (const item of reachable) this.#shaped(item, { ...exits, leave: `break ${name};` });
    };
    const head = `${name}: switch (${bare(this.#full(chooser, value))})`;
    this.#frame.out.block(head, () => this.#meter.cases(cases.length, writeCases));
  }

  #return({ value: result }: StatementOf<"return">): void {
    this.#meter.putBack();
    this.#frame.out.line(`return ${result ? bare(this.#full(result, value)) : this.#leftOver};`);
  }

  /** A statement that nothing jumps into. */
  #shaped(statement: Statement, exits: Exits): void {
    const { out } = this.#frame;
    if (!["block", "label", "loop"].includes(statement.kind)) this.#announce(statement);
    switch (statement.kind) {
      case "block":
        for (const each of statement.body) this.#shaped(each, exits);
        break;
      case "label":
        out.line(caseOf(statement.label));
        break;
      case "expression":
        this.#effect(statement.expression);
        break;
      case "initialise":
        this.#initialise(statement);
        break;
      case "if":
        this.#if(statement, exits);
        break;
      case "loop":
        this.#loop(statement);
        break;
      case "switch":
        this.#switch(statement, exits);
        break;
      case "goto":
        this.#goto(statement.label);
        break;
      case "asm":
        this.#meter.count(1);
        this.#frame.releaseTemporaries();
        translate(this.#frame, statement, (label) => this.#goto(label));
        break;
      case "break":
        out.line(exits.leave);
        break;
      case "continue":
        out.line(exits.again);
        break;
      case "return":
        this.#return(statement);
        break;
    }
  }

  #flatLoop(loop: StatementOf<"loop">): void {
    const { out } = this.#frame;
    const start = this.#newNumber();
    const next = this.#newNumber();
    const end = this.#newNumber();
    const writeBody = (): void => {
      this.#flat(loop.body, { leave: jumpTo(end), again: jumpTo(next) });
      out.line(`case ${next}:`);
    };
    out.line(`case ${start}:`);
    this.#meter.turn(() => this.#turn(loop, jumpTo(end), writeBody));
    out.line(jumpTo(start));
    out.line(`case ${end}:`);
  }

  #flatIf(statement: StatementOf<"if">, exits: Exits): void {
    const { out } = this.#frame;
    const { test, yes, no } = statement;
    const otherwise = this.#newNumber();
    const end = this.#newNumber();
    this.#announce(statement);
    out.line(`if (!${this.#condition(test)}) ${jumpTo(otherwise)}`);
    this.#meter.branch(() => this.#flat(yes, exits));
    out.line(jumpTo(end));
    out.line(`case ${otherwise}:`);
    if (no) this.#meter.branch(() => this.#flat(no, exits));
    out.line(`case ${end}:`);
  }

  #flatSwitch(statement: StatementOf<"switch">, exits: Exits): void {
    const { out } = this.#frame;
    const { cases, body } = statement;
    const end = this.#newNumber();
    this.#announce(statement);
    out.block(`switch (${bare(this.#full(statement.value, value))})`, () => {
      for (const label of cases) out.line(`${caseOf(label)} ${jumpTo(this.#numberOf(label))}`);
    });
    out.line(jumpTo(end));
    this.#meter.cases(cases.length, () => this.#flat(body, { ...exits, leave: jumpTo(end) }));
    out.line(`case ${end}:`);
  }

  #flatLabel(label: Label): void {
    const { out } = this.#frame;
    out.line(`case ${this.#numberOf(label)}:`);
    if (this.#landings.has(label)) out.line(`run.longJumps.landing = ${this.#numberOf(label)};`);
  }

  /** A statement among the cases of `switch (pc)`. */
  #flat(statement: Statement, exits: Exits): void {
    if (statement.kind === "block") for (const each of statement.body) this.#flat(each, exits);
    else if (!isJumpedInto(statement)) this.#shaped(statement, exits);
    else if (statement.kind === "label") this.#flatLabel(statement.label);
    else if (statement.kind === "loop") this.#flatLoop(statement);
    else if (statement.kind === "if") this.#flatIf(statement, exits);
    else if (statement.kind === "switch") this.#flatSwitch(statement, exits);
  }
}
