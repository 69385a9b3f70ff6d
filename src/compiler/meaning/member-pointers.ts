/**
 * Pointers to members, which are as large as Turbo C++'s. Each is a small struct:
 *
 *   target   the member's offset plus one, or a pointer to the function; 0 in a null one
 *   shift    from the object to the base that has the member
 *   (a word more for a function)
 */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { fullName, type Routine } from "../symbols/routines.ts";
import type { FieldMeaning } from "../symbols/scope.ts";
import { type Entity, type Expression, node, type Statement } from "../tree/ast.ts";
import { atOffset, choice, isZero, number, objectAt, perform, share, store } from "../tree/build.ts";
import {
  type FunctionType,
  INT,
  type ScalarType,
  type StructType,
  sameType,
  type Type,
  typeName,
  UINT,
  withConst,
} from "../types.ts";
import { baseObject, subobjectOf } from "./bases.ts";
import { checkCount, passedAll } from "./calls.ts";
import { convert, decay } from "./conversions.ts";
import { generated, returning } from "./definitions.ts";
import { type FunctionName, isFunctionName } from "./function-names.ts";
import { assignable, COST, type Match } from "./implicit.ts";
import { WORD_BYTES } from "./layout.ts";
import { entityOf, invokePointer, loweredTypeOf, plainCall, usedFunction } from "./lowered-calls.ts";
import { binary, not } from "./operators.ts";
import { addressOfObject, temporary } from "./temporaries.ts";
import { virtualFunction } from "./virtuals.ts";

type MemberPointer = StructType & { readonly pointsToMember: { readonly owner: Class; readonly type: Type } };

/** `object.*pointer` for a function, which can only be called. */
type BoundMember = Expression & { readonly member: { object: Expression; pointer: Expression; type: MemberPointer } };

const dispatchers = new WeakMap<Routine, Entity>();

export function isMemberPointer(type: Type): type is MemberPointer {
  return type.kind === "struct" && type.pointsToMember !== undefined;
}

export function isBoundMember(value: Expression): value is BoundMember {
  return "member" in value;
}

function targetType(c: Context, member: Type): ScalarType {
  return member.kind === "function" ? c.pointerTo(member) : UINT;
}

export function memberPointerTo(c: Context, owner: Class, type: Type): MemberPointer {
  const size = targetType(c, type).size + (type.kind === "function" ? 2 : 1) * WORD_BYTES;
  return { kind: "struct", keyword: "", tag: "", size, members: new Map(), pointsToMember: { owner, type } };
}

function wordsAt(
  c: Context,
  address: Expression,
  { pointsToMember }: MemberPointer,
): { target: Expression; shift: Expression } {
  const type = targetType(c, pointsToMember.type);
  return { target: objectAt(address, type), shift: objectAt(atOffset(address, type.size, INT)) };
}

export function targetOf(c: Context, pointer: Expression): Expression {
  return isMemberPointer(pointer.type) ? wordsAt(c, addressOfObject(c, pointer), pointer.type).target : pointer;
}

function newMemberPointer(c: Context, type: MemberPointer, target: Expression, shift: Expression): Expression {
  const { token } = target;
  return temporary(c, type, token, (address) => {
    const words = wordsAt(c, address, type);
    return perform([store(words.target, convert(c, target, words.target.type)), store(words.shift, shift)], token);
  });
}

export function pointerToField(c: Context, { owner, path }: FieldMeaning, token: Token): Expression {
  const field = path[path.length - 1];
  if (field.width !== undefined) fail(token, "notLvalue", "&");
  const offset = path.reduce((sum, each) => sum + each.offset, 0);
  return newMemberPointer(
    c,
    memberPointerTo(c, owner, field.type),
    number(offset + 1, UINT, token),
    number(0, INT, token),
  );
}

/** A pointer to a virtual function leads to one that looks in the object's table. */
function dispatcherOf(c: Context, routine: Routine, token: Token): Entity {
  const signature = loweredTypeOf(c, routine);
  const write = (inside: Context, args: Expression[]): Statement[] => [
    returning(plainCall(virtualFunction(inside, args[0], routine, signature), signature, args, token)),
  ];
  const dispatcher = dispatchers.get(routine) ?? generated(c, fullName(routine), signature, token, write);
  dispatchers.set(routine, dispatcher);
  return dispatcher;
}

export function pointerToRoutine(c: Context, routine: Routine, owner: Class, token: Token): Expression {
  const target = usedFunction(c, routine.isVirtual ? dispatcherOf(c, routine, token) : entityOf(c, routine), token);
  return newMemberPointer(c, memberPointerTo(c, owner, routine.type), decay(c, target), number(0, INT, token));
}

/** `&Shape::draw`, where there are several of the name. */
function overloadMatch(c: Context, { functions, token }: FunctionName, to: MemberPointer): Match | undefined {
  const routine = functions.routines.find(({ type, hasThis }) => hasThis && sameType(type, to.pointsToMember.type));
  const owner = routine?.owner;
  if (!routine || !owner || !to.pointsToMember.owner.derivesFrom(owner)) return undefined;
  return { cost: COST.exact, apply: () => assignable(c, pointerToRoutine(c, routine, owner, token), to) };
}

/** A pointer to a base's member becomes one to the derived class's. */
export function memberPointerMatch(c: Context, value: Expression, to: MemberPointer): Match | undefined {
  const { type: from, token } = value;
  const zero = number(0, INT, token);
  if (isFunctionName(value)) return overloadMatch(c, value, to);
  if (isZero(decay(c, value))) return { cost: COST.standard, apply: () => newMemberPointer(c, to, zero, zero) };
  if (sameType(from, to)) return { cost: COST.exact, apply: () => value };
  const { owner, type } = to.pointsToMember;
  if (
    !isMemberPointer(from) ||
    !sameType(from.pointsToMember.type, type) ||
    !owner.derivesFrom(from.pointsToMember.owner)
  ) {
    return undefined;
  }
  const apply = (): Expression => {
    const part = subobjectOf(owner, from.pointsToMember.owner, token);
    if (part.root) fail(token, "fromVirtualBase", part.type.tag, owner.tag);
    const address = share(addressOfObject(c, value), (source) => {
      const { target, shift } = wordsAt(c, source, from);
      return addressOfObject(
        c,
        newMemberPointer(c, to, target, binary(c, "+", shift, number(part.offset, INT, token), token)),
      );
    });
    return objectAt(address);
  };
  return { cost: COST.standard, apply };
}

export function compareMemberPointers(
  c: Context,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
): Expression | undefined {
  const types = [left.type, right.type].filter(isMemberPointer);
  const type = types.find((each) => memberPointerMatch(c, left, each) && memberPointerMatch(c, right, each));
  if (!type || (operator !== "==" && operator !== "!=")) return undefined;
  const addressOf = (side: Expression): Expression => addressOfObject(c, assignable(c, side, type));
  const equal = share(addressOf(left), (first) =>
    share(addressOf(right), (second) => {
      const a = wordsAt(c, first, type);
      const b = wordsAt(c, second, type);
      const sameShift = choice(a.target, binary(c, "==", a.shift, b.shift, token), number(1, INT, token));
      return binary(c, "&&", binary(c, "==", a.target, b.target, token), sameShift, token);
    }),
  );
  return operator === "==" ? equal : not(c, equal, token);
}

/** `object.*pointer` */
export function throughMemberPointer(c: Context, given: Expression, pointer: Expression, token: Token): Expression {
  const { type } = pointer;
  if (!isMemberPointer(type) || !classOf(given.type)?.derivesFrom(type.pointsToMember.owner)) {
    fail(token, "badOperands", token.text, typeName(given.type), typeName(type));
  }
  const { owner, type: member } = type.pointsToMember;
  const object = addressOfObject(c, baseObject(c, given, owner));
  if (member.kind === "function") {
    const bound: BoundMember = { ...node({ kind: "held" }, member, token), member: { object, pointer, type } };
    return bound;
  }
  const address = share(addressOfObject(c, pointer), (source) => {
    const { target, shift } = wordsAt(c, source, type);
    return atOffset(atOffset(atOffset(object, shift, member), target, member), -1, member);
  });
  return objectAt(address, given.type.isConst ? withConst(member) : member);
}

export function callBoundMember(
  c: Context,
  { member, token }: BoundMember,
  signature: FunctionType,
  given: Expression[],
): Expression {
  const { object, pointer, type } = member;
  const { owner } = type.pointsToMember;
  checkCount(typeName(type), signature, given.length, token);
  const source = addressOfObject(c, pointer);
  const held = node({ kind: "held" }, source.type, token);
  const { target, shift } = wordsAt(c, held, type);
  const around = (body: Expression): Expression => node({ kind: "let", held, value: source, body }, body.type, token);
  const args = passedAll(c, signature, given);
  return invokePointer(c, target, signature, { self: atOffset(object, shift, owner), args, token }, { owner, around });
}
