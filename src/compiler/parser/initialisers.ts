/** The grammar of initial values. Inner braces may be left out. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_OBJECT_BYTES } from "../limits.ts";
import { construct, constructByDefault, copyFrom, needsConstructor } from "../meaning/construction.ts";
import { isCharacter, isLinkConstant } from "../meaning/conversions.ts";
import { assignable } from "../meaning/implicit.ts";
import { addressOfEntity, type Builder } from "../meaning/temporaries.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import { type Entity, type Expression, type Initial, node } from "../tree/ast.ts";
import { atOffset, number, store } from "../tree/build.ts";
import { type ArrayType, type Bits, isReference, sizeOf, type Type, typeName, UCHAR } from "../types.ts";
import { arrayOf } from "./declarators.ts";
import { assignment, callArguments } from "./expressions.ts";
import { strings } from "./literals.ts";
import type { Parser } from "./parser.ts";

/** How a variable begins. */
export interface Start {
  /** An array of unknown length has got its length. */
  type: Type;
  /** The values that are simply stored. Where there is such a list, all the other bytes are 0. */
  initial?: Initial[];
  /** What C++ does after that: constructors, and for a static variable, the values that are not constants. */
  readonly actions: Expression[];
}

interface Filling extends Start {
  readonly entity: Entity;
}

/** A part of the variable. */
interface Slot {
  readonly type: Type;
  readonly offset: number;
  readonly bits?: Bits;
  /** An array whose length the values are to give. */
  readonly isOpen?: boolean;
}

/** Whether a list in braces may fill its members. */
function isAggregate(type: Class): boolean {
  const isOpenToAll = type.fields.every(({ access }) => access === "public");
  return isOpenToAll && !type.hasConstructor && type.bases.length === 0 && type.tablePointer === undefined;
}

function hasParts(type: Type): boolean {
  const named = classOf(type);
  return named ? isAggregate(named) : type.kind === "array";
}

function partAt({ type, offset }: Slot, index: number): Slot | undefined {
  if (type.kind === "array") {
    return index < (type.length ?? 0) ? { type: type.of, offset: offset + index * sizeOf(type.of) } : undefined;
  }
  const named = classOf(type);
  const field = named?.isUnion && index > 0 ? undefined : named?.valueFields[index];
  return field && { type: field.type, offset: offset + field.offset, bits: field.bits };
}

function isText(type: Type): type is ArrayType {
  return type.kind === "array" && isCharacter(type.of);
}

function addressOf(p: Parser, { entity }: Filling, { type, offset }: Slot, token: Token): Expression {
  return atOffset(addressOfEntity(p, entity, token), offset, type);
}

function build(p: Parser, filling: Filling, slot: Slot, token: Token, builder: Builder): void {
  filling.actions.push(builder(addressOf(p, filling, slot, token)));
}

function fill(p: Parser, filling: Filling, slot: Slot, given: Expression): void {
  const { type, offset, bits } = slot;
  const named = p.isCpp ? classOf(type) : undefined;
  if (named) {
    build(p, filling, slot, given.token, copyFrom(p, named, given));
    return;
  }
  const value = assignable(p, given, type);
  if (!p.isCpp || filling.entity.automatic || isLinkConstant(value)) {
    filling.initial ??= [];
    filling.initial.push({ offset, bits, value });
  } else
    build(p, filling, slot, given.token, (pointer) =>
      store(node({ kind: "deref", pointer, bits }, type, given.token), value),
    );
}

/** The NUL is left off a string that just fills its array. Gives the length with the NUL. */
function text(p: Parser, filling: Filling, type: ArrayType, offset: number): number {
  const { token } = p;
  const bytes = strings(p);
  if (bytes.length > (type.length ?? 0)) fail(token, "tooManyValues");
  for (const [at, byte] of bytes.entries())
    filling.initial?.push({ offset: offset + at, value: number(byte, UCHAR, token) });
  return bytes.length + 1;
}

/** The objects that a list leaves out get their default constructors. */
function constructRest(p: Parser, filling: Filling, slot: Slot, count: number): void {
  const { type } = slot;
  const first = partAt(slot, count);
  if (!first || slot.isOpen || !needsConstructor(type)) return;
  const rest: Slot[] = [];
  if (type.kind === "array") rest.push({ ...first, type: { ...type, length: (type.length ?? 0) - count } });
  else for (let part: Slot | undefined = first; part; part = partAt(slot, count + rest.length)) rest.push(part);
  for (const part of rest.filter((each) => needsConstructor(each.type))) {
    build(p, filling, part, p.token, constructByDefault(p, part.type, p.token));
  }
}

/** list = initialiser { "," initialiser }, for as many parts as the slot has. Gives their number. */
function list(p: Parser, filling: Filling, slot: Slot): number {
  if (isText(slot.type) && p.token.kind === "string") return text(p, filling, slot.type, slot.offset);
  let count = 0;
  for (let part = partAt(slot, 0); part; part = partAt(slot, count)) {
    if (count > 0 && (p.peek(1).text === "}" || !p.accept(","))) break;
    if (p.at("}")) break;
    const next = part;
    p.nested(() => initialiser(p, filling, next));
    count++;
  }
  constructRest(p, filling, slot, count);
  return count;
}

/** In C++ a struct within a list may be given whole, as another struct. */
function atWholeObject(p: Parser, type: Type): boolean {
  const meaning = p.isCpp && classOf(type) ? p.find(p.token.text)?.meaning : undefined;
  return meaning?.kind === "object" && classOf(meaning.type) === classOf(type) && p.peek(1).text !== ".";
}

/** initialiser = assignment | strings | list | "{" ( list | initialiser ) [ "," ] "}". Gives the number of parts. */
function initialiser(p: Parser, filling: Filling, slot: Slot): number {
  const { type } = slot;
  const { token } = p;
  if (!p.accept("{")) {
    if (hasParts(type) && !atWholeObject(p, type)) return list(p, filling, slot);
    fill(p, filling, slot, assignment(p));
    return 1;
  }
  if (classOf(type) && !hasParts(type)) fail(token, "notAggregate", typeName(type));
  const count = hasParts(type) ? list(p, filling, slot) : p.nested(() => initialiser(p, filling, slot));
  if (p.accept(",") && !p.at("}")) fail(p.token, "tooManyValues");
  p.expect("}");
  return count;
}

/** What follows "=". */
function assigned(p: Parser, filling: Filling): void {
  const { type } = filling;
  const { token } = p;
  if (type.kind !== "array" && !p.at("{")) {
    fill(p, filling, { type, offset: 0 }, assignment(p));
    return;
  }
  if (!p.at("{") && !(isText(type) && token.kind === "string")) fail(token, "needsBraces");
  filling.initial = [];
  const isOpen = type.kind === "array" && type.length === undefined;
  const count = initialiser(p, filling, {
    type: isOpen ? { ...type, length: MAX_OBJECT_BYTES } : type,
    offset: 0,
    isOpen,
  });
  if (isOpen) filling.type = arrayOf(type.of, count, token);
}

/** What follows "(". */
function withArguments(p: Parser, filling: Filling, name: Token): void {
  const { type } = filling;
  const args = callArguments(p);
  const named = classOf(type);
  if (named) build(p, filling, { type, offset: 0 }, name, construct(p, named, args, name));
  else if (args.length === 1) fill(p, filling, { type, offset: 0 }, args[0]);
  else fail(name, "tooManyValues");
}

/** variable-initialiser = [ "=" initialiser | "(" arguments ] */
export function startOfVariable(p: Parser, entity: Entity, type: Type, name: Token): Start {
  const filling: Filling = { entity, type, actions: [] };
  if (p.at("=") && sizeOf(type.kind === "array" ? type.of : type) === 0) fail(name, "unknownSize", typeName(type));
  if (p.accept("=")) assigned(p, filling);
  else if (!p.isCpp) return filling;
  else if (p.accept("(")) withArguments(p, filling, name);
  else if (needsConstructor(type)) build(p, filling, { type, offset: 0 }, name, constructByDefault(p, type, name));
  else if (isReference(type) || (type.isConst && type.kind !== "struct")) fail(name, "needsValue", name.text);
  return filling;
}
