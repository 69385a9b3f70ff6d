/** From the tree's statements to the form's. Each line is given the steps that its expressions take. */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Block, Statement } from "../form/code.ts";
import { evaluate, memory, number, perform, placeIn, read, SP, store } from "../form/make.ts";
import type { Token } from "../lexer.ts";
import type { Expression, Label, StatementOf, Statement as TreeStatement } from "../tree/ast.ts";
import { compatible, isScalar, sizeOf, type Type } from "../types.ts";
import { AssemblyTranslator } from "./assembly.ts";
import { type ValueTranslator, valueTypeOf } from "./values.ts";

function isEmpty(statement: TreeStatement): boolean {
  return statement.kind === "block" && statement.body.every(isEmpty);
}

function endsInCall(value: Expression): boolean {
  return value.kind === "let" ? endsInCall(value.body) : value.kind === "call";
}

export class BodyTranslator {
  readonly #values: ValueTranslator;
  readonly #assembly: AssemblyTranslator;
  readonly #isHidden: boolean;
  readonly #labels = new Map<Label, number>();

  constructor(values: ValueTranslator, model: MemoryModel, isHidden: boolean) {
    this.#values = values;
    this.#isHidden = isHidden;
    this.#assembly = new AssemblyTranslator(values.variableOf, model, isHidden);
  }

  get lastLabel(): number {
    return this.#labels.size;
  }

  /** `returns` is given for a statement with which a function of that type ends. */
  block(statement: TreeStatement, returns?: Type): Block {
    const out: Statement[] = [];
    this.#add(statement, out, returns);
    return out;
  }

  #line(at: Token, steps: number): Statement {
    return { kind: "line", at, steps, stops: !this.#isHidden };
  }

  #numberOf(label: Label): number {
    const found = this.#labels.get(label) ?? this.#labels.size + 1;
    this.#labels.set(label, found);
    return found;
  }

  #add(statement: TreeStatement, out: Statement[], returns?: Type): void {
    const values = this.#values;
    const { token } = statement;
    switch (statement.kind) {
      case "block": {
        const last = statement.body.at(-1);
        for (const each of statement.body) this.#add(each, out, each === last ? returns : undefined);
        break;
      }
      case "expression": {
        const { expression } = statement;
        const value = values.value(expression);
        const leavesResult = returns !== undefined && endsInCall(expression) && compatible(expression.type, returns);
        out.push(this.#line(token, expression.weight), { kind: "evaluate", value, leavesResult });
        break;
      }
      case "initialise":
        this.#initialise(statement, out);
        break;
      case "if": {
        const test = values.value(statement.test);
        const yes = this.block(statement.yes, returns);
        const no = statement.no ? this.block(statement.no, returns) : [];
        out.push(this.#line(token, statement.test.weight), { kind: "if", test, yes, no });
        break;
      }
      case "loop":
        out.push(this.#loop(statement));
        break;
      case "switch": {
        const value = values.value(statement.value);
        const cases = statement.cases.map((label) => ({ value: label.value, label: this.#numberOf(label) }));
        const body = this.block(statement.body);
        out.push(this.#line(token, statement.value.weight), { kind: "switch", value, cases, body });
        break;
      }
      case "label":
        out.push({ kind: "label", label: this.#numberOf(statement.label) });
        break;
      case "goto":
        out.push(this.#line(token, 0), { kind: "goto", label: this.#numberOf(statement.label) });
        break;
      case "asm":
        out.push({ kind: "line", at: token, steps: 1, stops: !this.#isHidden, isAssembly: true });
        out.push(...this.#assembly.instruction(statement, (label) => this.#numberOf(label)));
        break;
      case "break":
      case "continue":
        out.push(this.#line(token, 0), { kind: statement.kind });
        break;
      case "return": {
        const { value } = statement;
        out.push(this.#line(token, value?.weight ?? 0), { kind: "return", value: value && values.value(value) });
        break;
      }
    }
  }

  #initialise({ entity, initial, token }: StatementOf<"initialise">, out: Statement[]): void {
    const values = this.#values;
    const variable = values.variableOf(entity);
    const type = valueTypeOf(entity.type);
    const first = initial.at(0)?.value;
    const isWholeStruct = first?.type.kind === "struct" && sizeOf(first.type) === type.size;
    if (isScalar(entity.type) || isWholeStruct) {
      const value = first ? values.value(first) : number(0);
      out.push(this.#line(token, first?.weight ?? 0), store(read(variable, type), value));
      return;
    }
    const steps = initial.reduce((sum, { value }) => sum + value.weight, 0);
    out.push(this.#line(token, steps), perform("run.memory.fill", placeIn(variable, 0), number(0), number(type.size)));
    for (const { offset, bits, value } of initial) {
      out.push(store(memory("plain", placeIn(variable, offset), valueTypeOf(value.type), bits), values.value(value)));
    }
  }

  #test({ token, test, step, body }: StatementOf<"loop">): Statement[] {
    if (test && (test.kind !== "number" || test.value === 0)) {
      const exit: Statement = { kind: "if", test: this.#values.value(test), yes: [], no: [{ kind: "break" }] };
      return [this.#line(token, test.weight), exit];
    }
    const doesNothing = !step && isEmpty(body);
    return doesNothing ? [this.#line(token, 0), perform("run.idle", SP)] : [this.#line(token, 0)];
  }

  #loop(loop: StatementOf<"loop">): Statement {
    const { token, step, testsFirst } = loop;
    const body = testsFirst ? this.#test(loop) : [];
    this.#add(loop.body, body);
    const next: Statement[] = step
      ? [{ kind: "line", at: token, steps: step.weight, stops: false }, evaluate(this.#values.value(step))]
      : [];
    if (!testsFirst) next.push(...this.#test(loop));
    return { kind: "loop", body, next };
  }
}
