/** The grammar of `new` and `delete`. */

import type { Token } from "../lexer.ts";
import { deleteExpression, newExpression } from "../meaning/allocation.ts";
import type { Expression } from "../tree/ast.ts";
import { number } from "../tree/build.ts";
import { type Type, UINT } from "../types.ts";
import { arraysOf, pointersTo } from "./declarators.ts";
import { bracketedType, callArguments, expression, operand } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { specifiers, startsDeclaration, startsType } from "./specifiers.ts";
import { unknownName } from "./unknown-names.ts";

export function startsAllocation(p: Parser): boolean {
  const { text } = p.peek(p.at("::") ? 1 : 0);
  return p.isCpp && (text === "new" || text === "delete");
}

/** new-type = bracketed-type | specifiers pointers [ "[" expression "]" { array-suffix } ] */
function newType(p: Parser): { type: Type; length?: Expression } {
  const { token } = p;
  // A type that is left out is `int`, as anywhere else.
  const isImplied = p.at("[") || p.at(";");
  if (!isImplied && !p.at("(") && !startsType(p)) {
    return p.isName() ? unknownName(p, "unknownType") : p.unexpected("unknownType");
  }
  // In a class the specifiers would take `Node(1)` for the start of a constructor.
  const type = bracketedType(p) ?? pointersTo(p, p.scoped(() => specifiers(p)).type);
  if (type.kind === "array") return { type: type.of, length: number(type.length ?? 0, UINT, token) };
  if (!p.accept("[")) return { type };
  const length = expression(p);
  p.expect("]");
  return { type: arraysOf(p, type), length };
}

/** new = "new" [ "(" arguments ] new-type [ "(" arguments ] */
function newRest(p: Parser, token: Token, isGlobal: boolean): Expression {
  const isPlaced = p.at("(") && !p.lookAhead(1, () => startsDeclaration(p, false));
  if (isPlaced) p.next();
  const placement = isPlaced ? callArguments(p) : [];
  const { type, length } = newType(p);
  const args = p.accept("(") ? callArguments(p) : [];
  return newExpression(p, { token, type, length, args, placement, isGlobal });
}

/** delete = "delete" [ "[" [ expression ] "]" ] unary. The length was once needed, and is ignored. */
function deleteRest(p: Parser, token: Token, isGlobal: boolean): Expression {
  const isArray = p.accept("[");
  if (isArray && !p.at("]")) expression(p);
  if (isArray) p.expect("]");
  return deleteExpression(p, operand(p), token, isArray, isGlobal);
}

/** allocation = [ "::" ] ( new | delete ) */
export function allocation(p: Parser): Expression {
  const isGlobal = p.accept("::");
  const token = p.next();
  return token.text === "new" ? newRest(p, token, isGlobal) : deleteRest(p, token, isGlobal);
}
