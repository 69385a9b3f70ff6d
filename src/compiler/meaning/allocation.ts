/** `new` and `delete`. An array of objects with a destructor has its length in the word before it. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression } from "../tree/ast.ts";
import { atOffset, number, objectAt, perform, sequence, share, store, unlessNull } from "../tree/build.ts";
import { elementOf, isReference, sizeOf, type Type, typeName, UINT, VOID } from "../types.ts";
import { forEachElement } from "./arrays.ts";
import { callRoutine } from "./calls.ts";
import { checkConcrete, checkSpecialAccess, construct, needsConstructor } from "./construction.ts";
import { convert } from "./conversions.ts";
import { destroy, needsDestructor } from "./destruction.ts";
import { type Functions, functionsOf } from "./function-names.ts";
import { assignable } from "./implicit.ts";
import { WORD_BYTES } from "./layout.ts";
import { binary } from "./operators.ts";
import { builtInValue } from "./user-conversions.ts";
import { destroyVirtually } from "./virtuals.ts";

/** All that a `new` says. */
export interface Allocation {
  readonly token: Token;
  /** Of the object, or of each element. */
  readonly type: Type;
  readonly length?: Expression;
  readonly args: readonly Expression[];
  /** The further arguments of `operator new`. */
  readonly placement: readonly Expression[];
  /** `::new` passes over the class's own operator. */
  readonly isGlobal: boolean;
}

function operatorFunctions(c: Context, name: string, owner: Class | undefined, token: Token): Functions {
  const found = owner?.find(name) ?? c.scope.global.find(name, false);
  return found?.meaning.kind === "functions" ? functionsOf(c, found, found.meaning) : fail(token, "undeclared", name);
}

function allocate(c: Context, { type, placement, token }: Allocation, bytes: Expression, owner?: Class): Expression {
  const memory = callRoutine(c, operatorFunctions(c, "operator new", owner, token), [bytes, ...placement], token);
  return convert(c, memory, c.pointerTo(type));
}

function newObject(c: Context, allocation: Allocation): Expression {
  const { type, args, token, isGlobal } = allocation;
  const named = classOf(type);
  const memory = allocate(c, allocation, number(sizeOf(type), UINT, token), isGlobal ? undefined : named);
  if (args.length === 0 && !needsConstructor(type)) return memory;
  if (!named && args.length > 1) fail(args[1].token, "tooManyValues");
  const build = (address: Expression): Expression =>
    named ? construct(c, named, args, token)(address) : store(objectAt(address), assignable(c, args[0], type));
  return unlessNull(memory, (address) => sequence([build(address)], address));
}

function newArray(c: Context, allocation: Allocation, length: Expression): Expression {
  const { type, args, token } = allocation;
  if (args.length > 0) fail(token, "arrayArguments");
  const word = (value: number): Expression => number(value, UINT, token);
  const header = needsDestructor(type) ? WORD_BYTES : 0;
  return share(assignable(c, length, UINT), (shared) => {
    const memory = allocate(
      c,
      allocation,
      binary(c, "+", binary(c, "*", shared, word(sizeOf(type)), token), word(header), token),
    );
    if (header === 0 && !needsConstructor(type)) return memory;
    const count = binary(c, "*", shared, word(sizeOf(type) / sizeOf(elementOf(type))), token);
    return unlessNull(memory, (start) => {
      const address = atOffset(start, header, type);
      const steps = header > 0 ? [store(objectAt(start, UINT), count)] : [];
      if (needsConstructor(type)) steps.push(forEachElement(c, "construct", type, { address, count, token }));
      return sequence(steps, address);
    });
  });
}

export function newExpression(c: Context, allocation: Allocation): Expression {
  const { type, length, token } = allocation;
  if (sizeOf(type) === 0 || isReference(type)) fail(token, "unknownSize", typeName(type));
  checkConcrete(type, token);
  return length ? newArray(c, allocation, length) : newObject(c, allocation);
}

/** Frees memory. A class's own `operator delete` may ask for the size too. */
export function release(c: Context, owner: Class | undefined, address: Expression, token: Token): Expression {
  const functions = operatorFunctions(c, "operator delete", owner, token);
  const takesSize = owner && functions.routines.every(({ type }) => type.parameters?.length === 2);
  const size = takesSize ? [number(owner.size, UINT, token)] : [];
  return callRoutine(c, functions, [convert(c, address, c.pointerTo(VOID)), ...size], token);
}

function deleteArray(c: Context, pointer: Expression, type: Type, token: Token): Expression {
  if (!needsDestructor(type)) return release(c, undefined, pointer, token);
  return unlessNull(pointer, (address) => {
    const start = atOffset(address, -WORD_BYTES, UINT);
    const destroyed = forEachElement(c, "destroy", type, { address, count: objectAt(start), token });
    return perform([destroyed, release(c, undefined, start, token)], token);
  });
}

export function deleteExpression(
  c: Context,
  operand: Expression,
  token: Token,
  isArray: boolean,
  isGlobal: boolean,
): Expression {
  const pointer = builtInValue(c, operand);
  if (pointer.type.kind !== "pointer") fail(token, "badOperand", "delete", typeName(pointer.type));
  const type = pointer.type.to;
  if (isArray) return deleteArray(c, pointer, type, token);
  const named = classOf(type);
  const owner = isGlobal ? undefined : named;
  const destructor = named?.destructor;
  if (named && destructor?.isVirtual) {
    checkSpecialAccess(c, destructor, named, token);
    return unlessNull(pointer, (address) => destroyVirtually(c, named, destructor, address, true));
  }
  if (!needsDestructor(type)) return release(c, owner, pointer, token);
  return unlessNull(pointer, (address) => {
    const destroyed = destroy(c, type, address, token);
    return perform([...(destroyed ? [destroyed] : []), release(c, owner, address, token)], token);
  });
}
