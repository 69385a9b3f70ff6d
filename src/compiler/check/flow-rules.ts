/** Follows a function's statements as the real compiler does: what is never reached, and how the function returns. */
import type { Token } from "../lexer.ts";
import type { Enclosing } from "../symbols/context.ts";
import { childrenOf, type Expression, type Statement, type StatementOf } from "../tree/ast.ts";
import type { Subject } from "./subject.ts";

/** A loop or a `switch`. */
interface Breakable {
  isLeft: boolean;
}

export class Flow {
  readonly #subject: Subject;
  readonly #function: Enclosing;
  /** The first tokens of the expression statements that the program has written. The compiler adds others. */
  readonly #written: ReadonlySet<Token>;
  readonly #around: Breakable[] = [];
  readonly #returns: StatementOf<"return">[] = [];
  #isReached = true;

  constructor(subject: Subject, enclosing: Enclosing, written: ReadonlySet<Token>) {
    this.#subject = subject;
    this.#function = enclosing;
    this.#written = written;
  }

  /** `end` is the function's closing brace. */
  check(body: Statement, end: Token): void {
    const { findings, strictness } = this.#subject;
    const { entity, returns } = this.#function;
    this.#follow(body);
    const hasResult = returns.kind !== "void";
    if (this.#isReached && hasResult && strictness.warnsOfMissingResult) findings.warn(end, "rvl", entity.name);
    this.#checkReturns(hasResult);
  }

  #checkReturns(hasResult: boolean): void {
    const { findings, isCpp } = this.#subject;
    const { name } = this.#function.entity;
    const wrong = this.#returns.filter(({ value }) => (value !== undefined) !== hasResult);
    for (const { token } of wrong) {
      if (isCpp) findings.refuse(token, hasResult ? "returnNeedsValue" : "returnHasValue", [name]);
      else if (!hasResult) findings.warn(token, "voi", name);
      else if (wrong.length < this.#returns.length) findings.warn(token, "ret", name);
    }
  }

  /** The real compiler warns once, and then goes on as if the code were reached. */
  #reach(token: Token): void {
    if (!this.#isReached) this.#subject.findings.warn(token, "rch");
    this.#isReached = true;
  }

  #follow(statement: Statement): void {
    const { token } = statement;
    if (statement.kind === "block") {
      for (const each of statement.body) this.#follow(each);
    } else if (statement.kind === "label") this.#isReached = true;
    else if (statement.kind === "loop") this.#loop(statement);
    else if (statement.kind !== "expression" || this.#written.has(token)) {
      this.#reach(token);
      this.#perform(statement);
    }
  }

  #perform(statement: Statement): void {
    switch (statement.kind) {
      case "expression":
        this.#checkInnerTests(statement.expression);
        break;
      case "if":
        this.#branch(statement);
        break;
      case "switch":
        this.#switch(statement);
        break;
      case "return":
        if (statement.value) this.#checkInnerTests(statement.value);
        this.#returns.push(statement);
        this.#isReached = false;
        break;
      case "break":
      case "continue":
      case "goto":
        this.#jump(statement.kind);
        break;
      default:
    }
  }

  #jump(kind: "break" | "continue" | "goto"): void {
    const target = this.#around.at(-1);
    if (target && kind === "break") target.isLeft = true;
    this.#isReached = false;
  }

  #branch({ token, test, yes, no }: StatementOf<"if">): void {
    const { findings, strictness } = this.#subject;
    // The compiler makes an `if` of its own for a static object, which is built once.
    if (token.text !== "if") return;
    const fixed = this.#test(test);
    if (fixed !== undefined && strictness.warnsOfFixedConditions) findings.warn(token, "ccc");
    this.#isReached = fixed !== false;
    this.#follow(yes);
    const isPassedByYes = this.#isReached;
    this.#isReached = fixed !== true;
    if (no) this.#follow(no);
    this.#isReached ||= isPassedByYes;
  }

  #within(body: Statement): Breakable {
    const breakable = { isLeft: false };
    this.#around.push(breakable);
    this.#follow(body);
    this.#around.pop();
    return breakable;
  }

  #loop({ token, test, body, testsFirst }: StatementOf<"loop">): void {
    const fixed = test ? this.#test(test) : true;
    this.#reach(testsFirst ? token : this.#subject.tokens.beside(body.token, -1));
    if (testsFirst) this.#isReached = fixed !== false;
    const { isLeft } = this.#within(body);
    this.#isReached = isLeft || fixed !== true;
  }

  #switch({ body, cases }: StatementOf<"switch">): void {
    this.#isReached = false;
    const { isLeft } = this.#within(body);
    this.#isReached ||= isLeft || cases.every(({ value }) => value !== undefined);
  }

  /** Gives what a test always comes to, if it is a constant. */
  #test(test: Expression): boolean | undefined {
    if (test.kind === "assign" && test.token.text === "=") this.#subject.findings.warn(test.token, "pia");
    const isNegation = test.kind === "unary" && test.operator === "!";
    if (isNegation && this.#subject.strictness.warnsOfNegatedAssignment) this.#test(test.operand);
    else this.#checkInnerTests(test);
    return test.kind === "number" ? test.value !== 0 : undefined;
  }

  #checkInnerTests(value: Expression): void {
    for (const child of childrenOf(value)) {
      const isTest = value.kind === "logical" || (value.kind === "conditional" && child === value.test);
      if (isTest) this.#test(child);
      else this.#checkInnerTests(child);
    }
  }
}
