/** What a cast may do in C++ beyond what it does in C. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf, pointedClassOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression } from "../tree/ast.ts";
import { objectAt } from "../tree/build.ts";
import { isReference, type PointerType, pointerTo, type Type, typeName } from "../types.ts";
import { basePointer, derivedPointer } from "./bases.ts";
import { construct, copyFrom } from "./construction.ts";
import { cast, convert, decay } from "./conversions.ts";
import { isFunctionName } from "./function-names.ts";
import { assignable, match } from "./implicit.ts";
import { isMemberPointer } from "./member-pointers.ts";
import { isAddressable } from "./objects.ts";
import { addressOfObject, temporary } from "./temporaries.ts";
import { builtInValue } from "./user-conversions.ts";

/** Between a class and its base the pointer moves, whether or not the base is private. */
function pointerCast(c: Context, pointer: Expression, to: Type, token: Token): Expression {
  const source = pointedClassOf(pointer.type);
  const target = pointedClassOf(to);
  if (source && target && source.derivesFrom(target)) return convert(c, basePointer(pointer, target), to);
  if (source && target?.derivesFrom(source)) return convert(c, derivedPointer(pointer, source, target), to);
  return cast(c, pointer, to, token);
}

function referenceCast(c: Context, operand: Expression, to: PointerType, token: Token): Expression {
  const isObject = isAddressable(c, operand) || operand.type.kind === "struct";
  if (!isObject) return objectAt(assignable(c, operand, to));
  return objectAt(pointerCast(c, addressOfObject(c, operand), pointerTo(to.to, to.distance), token));
}

/** As in `Point(1, 2)`. An object of the class already is not copied. */
export function constructed(c: Context, type: Class, args: readonly Expression[], token: Token): Expression {
  if (args.length !== 1) return temporary(c, type, token, construct(c, type, args, token));
  const [operand] = args;
  if (classOf(operand.type) === type) return operand;
  const isConverted = classOf(operand.type) !== undefined && match(c, operand, type) !== undefined;
  return temporary(c, type, token, isConverted ? copyFrom(c, type, operand) : construct(c, type, args, token));
}

export function explicitCast(c: Context, operand: Expression, to: Type, token: Token): Expression {
  if (!c.isCpp || to.kind === "void") return cast(c, operand, to, token);
  if (isReference(to)) return referenceCast(c, operand, to, token);
  const type = classOf(to);
  if (type) return constructed(c, type, [operand], token);
  const isSpecial = operand.type.kind === "struct" || isMemberPointer(to) || isFunctionName(operand);
  const implicit = isSpecial ? match(c, operand, to) : undefined;
  if (implicit) return implicit.apply();
  if (isMemberPointer(to)) fail(token, "badConversion", typeName(decay(c, operand).type), typeName(to));
  return pointerCast(c, builtInValue(c, operand, to), to, token);
}
