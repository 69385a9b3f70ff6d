/** What a name stands for in an expression, on its own or after `.` and `->`. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { FieldMeaning, Found, ObjectMeaning } from "../symbols/scope.ts";
import { type Expression, node } from "../tree/ast.ts";
import { number, objectAt } from "../tree/build.ts";
import { typeName } from "../types.ts";
import { checkAccess } from "./access.ts";
import { baseObject, fieldOf } from "./bases.ts";
import { throughReference, variable } from "./conversions.ts";
import { functionName, functionsOf } from "./function-names.ts";

/** How the name was written. */
export interface Mention {
  readonly token: Token;
  readonly isQualified?: boolean;
  readonly object?: Expression;
}

export function thisPointer(c: Context, token: Token): Expression | undefined {
  const self = c.enclosing?.self;
  if (!self) return undefined;
  self.uses++;
  return node({ kind: "variable", entity: self }, self.type, token);
}

export function checkFound(
  c: Context,
  { meaning, namedIn, holder, rival }: Found,
  token: Token,
  through?: Class,
): void {
  c.listener?.used(token, meaning);
  if (!namedIn || !holder) return;
  if (rival) fail(token, "ambiguousMember", token.text, holder.tag, rival.tag);
  if (meaning.kind === "functions") return;
  checkAccess(c, { name: token.text, access: meaning.access ?? "public", namedIn, holder, through }, token);
}

function namedVariable(c: Context, { entity, type }: Pick<ObjectMeaning, "entity" | "type">, token: Token): Expression {
  const isOwn = c.enclosing && (c.enclosing.locals.has(entity) || c.enclosing.parameters.includes(entity));
  if (entity.automatic && !isOwn) {
    // A local class, or a default argument, sees the variables around it, but has no way to their frame.
    if (entity.constant === undefined || type.kind !== "integer") fail(token, "otherFunctionsVariable", token.text);
    return number(entity.constant, type, token);
  }
  c.use(entity, token);
  return variable(entity, token, type);
}

function namedField(
  c: Context,
  found: Found,
  meaning: FieldMeaning,
  given: Expression | undefined,
  token: Token,
): Expression {
  const { owner, path, variable: union } = meaning;
  const namedIn = found.namedIn ?? owner;
  const object = union ? namedVariable(c, { entity: union, type: owner }, token) : given;
  if (!object || !classOf(object.type)?.derivesFrom(namedIn)) fail(token, "needsObject", `${owner.tag}::${token.text}`);
  const part = baseObject(c, baseObject(c, object, namedIn), owner);
  return throughReference(path.reduce((outer, field) => fieldOf(c, outer, field, token), part));
}

export function named(c: Context, found: Found, mention: Mention): Expression {
  const { token, isQualified } = mention;
  const { meaning } = found;
  const self = found.namedIn && !mention.object ? thisPointer(c, token) : undefined;
  const object = self ? objectAt(self) : mention.object;
  checkFound(c, found, token, meaning.kind === "field" && object ? classOf(object.type) : undefined);
  switch (meaning.kind) {
    case "constant":
      return number(meaning.value, meaning.type, token);
    case "object":
      return namedVariable(c, meaning, token);
    case "field":
      return namedField(c, found, meaning, object, token);
    case "functions":
      return functionName(functionsOf(c, found, meaning, object, isQualified), token);
    default:
      return fail(token, "expectedExpression", `'${token.text}'`);
  }
}

/** The class of what stands before `.` or `->`. */
export function classBefore(object: Expression, operator: Token): Class {
  const { type } = object;
  const isPointer = operator.text === "." && type.kind === "pointer" && classOf(type.to);
  if (isPointer) fail(operator, "needsArrow", typeName(type));
  return classOf(type) ?? fail(operator, "badOperand", operator.text, typeName(type));
}

export function memberOf(owner: Class, name: Token): Found {
  return owner.find(name.text) ?? fail(name, "noMember", typeName(owner), name.text);
}
