/** From the tree's types and expressions to the form's. */

import type { Value, Variable } from "../form/code.ts";
import { temporary } from "../form/make.ts";
import { blockOf, FAR, integerOf, NEAR, realOf, type ValueType, VOID } from "../form/value-types.ts";
import type { Entity, Expression, ExpressionOf } from "../tree/ast.ts";
import { sizeOf, type Type } from "../types.ts";

export function valueTypeOf(type: Type): ValueType {
  switch (type.kind) {
    case "integer":
      return integerOf(type.size, type.unsigned);
    case "pointer":
      return type.size === NEAR.size ? NEAR : FAR;
    case "real":
      return realOf(type.size);
    case "struct":
    case "array":
      return blockOf(sizeOf(type));
    default:
      return VOID;
  }
}

export class ValueTranslator {
  readonly variableOf: (entity: Entity) => Variable;
  readonly #isChecked: boolean;
  /** The temporary for each held value that is in reach. */
  readonly #held = new Map<Expression, Value>();

  constructor(variableOf: (entity: Entity) => Variable, isChecked: boolean) {
    this.variableOf = variableOf;
    this.#isChecked = isChecked;
  }

  value(expression: Expression): Value {
    const type = valueTypeOf(expression.type);
    switch (expression.kind) {
      case "number":
        return { kind: "number", value: expression.value, type };
      case "variable":
      case "address":
        return { kind: expression.kind, variable: this.variableOf(expression.entity), type };
      case "deref": {
        const { pointer, bits, token } = expression;
        return { kind: "deref", pointer: this.value(pointer), bits, at: token, type };
      }
      case "offset":
        return this.#offset(expression, type);
      case "cast":
        return { kind: "convert", operand: this.value(expression.operand), type };
      case "unary":
        return { kind: "unary", operator: expression.operator, operand: this.value(expression.operand), type };
      case "binary":
        return this.#binary(expression, type);
      case "logical": {
        const { operator, left, right } = expression;
        return { kind: "logical", operator, left: this.value(left), right: this.value(right), type };
      }
      case "comma":
        return { kind: "comma", left: this.value(expression.left), right: this.value(expression.right), type };
      case "conditional": {
        const { test, yes, no } = expression;
        return { kind: "conditional", test: this.value(test), yes: this.value(yes), no: this.value(no), type };
      }
      case "assign":
        return { kind: "assign", target: this.value(expression.target), value: this.value(expression.value), type };
      case "update":
        return this.#update(expression, type);
      case "let": {
        const value = this.value(expression.value);
        return { kind: "let", held: this.#hold(expression.held), value, body: this.value(expression.body), type };
      }
      case "held":
        return this.#heldValue(expression);
      case "call":
        return this.#call(expression);
    }
  }

  #hold(held: Expression): Value {
    const made = temporary(valueTypeOf(held.type));
    this.#held.set(held, made);
    return made;
  }

  #heldValue(held: Expression): Value {
    const found = this.#held.get(held);
    if (!found) throw new Error("A held value was used outside the expression that holds it.");
    return found;
  }

  #offset(sum: ExpressionOf<"offset">, type: ValueType): Value {
    const { scale, bound, token } = sum;
    const pointer = this.value(sum.pointer);
    const isHuge = sum.type.kind === "pointer" && sum.type.distance === "huge";
    return { kind: "offset", pointer, index: this.value(sum.index), scale, bound, isHuge, at: token, type };
  }

  #binary({ operator, left, right, token }: ExpressionOf<"binary">, type: ValueType): Value {
    const mayDivideByZero = (operator === "/" || operator === "%") && (right.kind !== "number" || right.value === 0);
    // Under DOSBox a real goes on as an infinity, and programs that work out the slope of an upright line rely on it.
    const faultsAt = mayDivideByZero && (type.kind !== "real" || this.#isChecked) ? token : undefined;
    return { kind: "binary", operator, left: this.value(left), right: this.value(right), faultsAt, type };
  }

  #update(update: ExpressionOf<"update">, type: ValueType): Value {
    const target = this.value(update.target);
    const operand = this.value(update.operand);
    const old = this.#hold(update.old);
    const held = update.held === update.operand ? undefined : this.#hold(update.held);
    const value = this.value(update.value);
    const { token, postfix } = update;
    return { kind: "update", operator: token.text, target, operand, old, held, value, postfix, type };
  }

  #call({ callee, signature, args, token }: ExpressionOf<"call">): Value {
    return {
      kind: "call",
      callee: this.value(callee),
      parameters: signature.parameters?.map(valueTypeOf),
      args: args.map((argument) => this.value(argument)),
      at: token,
      type: valueTypeOf(signature.returns),
    };
  }
}
