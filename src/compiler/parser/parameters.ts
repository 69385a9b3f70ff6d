/** The grammar of a function's parameters. */
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_ARGUMENTS, MAX_DEFAULT_ARGUMENTS } from "../limits.ts";
import type { DefaultArgument } from "../symbols/routines.ts";
import { type Type, typeName } from "../types.ts";
import { type Derivation, declarator, namedDeclarator } from "./declarators.ts";
import { assignment } from "./expressions.ts";
import { QUALIFIERS } from "./keywords.ts";
import { Parser } from "./parser.ts";
import { specifiers, startsDeclaration, startsType } from "./specifiers.ts";
import { refuseForeign, refuseUnknownType } from "./unknown-names.ts";

export interface Parameter {
  readonly name?: Token;
  type: Type;
  readonly byDefault?: DefaultArgument;
}

/** As in `void move(x, y) { … }`, where x and y are parameters even if there are globals of those names. */
function isBeforeOldStyleBody(p: Parser): boolean {
  p.next();
  while (p.isName() || p.at(",")) p.next();
  return p.accept(")") && (p.at("{") || startsType(p));
}

/** At a bracket after a declared name: whether it holds parameters, and not a constructor's arguments. */
export function startsParameters(p: Parser): boolean {
  if (!p.isCpp || p.peek(1).text === ")" || p.peek(1).text === "...") return true;
  if (p.lookAhead(1, () => startsDeclaration(p, false))) return true;
  if (!p.enclosing && p.lookAhead(0, isBeforeOldStyleBody)) return true;
  // An unknown name there is an old-style parameter, or a type that is misspelt.
  const isUnknown = p.isName(p.peek(1)) && !p.find(p.peek(1).text);
  return isUnknown && (p.isName(p.peek(2)) || !p.enclosing);
}

/** A parameter that is declared an array or a function is a pointer. */
function adjusted(p: Parser, type: Type): Type {
  if (type.kind === "array") return p.pointerTo(type.of);
  return type.kind === "function" ? p.pointerTo(type) : type;
}

/** Its tokens are read for each call, with the names of the place where they stand. */
function defaultArgument(p: Parser): DefaultArgument {
  if (!p.isCpp) giveUp(p.token, "cPlusPlus", `${p.peek(-1).text} = ${p.peek(1).text}`);
  p.next();
  const { unit, scope, position, token } = p;
  if (p.at(",") || p.at(")")) p.unexpected("expectedExpression");
  p.skipTo(",", ")", ";");
  return (caller) => {
    unit.defaultArgumentsRead++;
    if (unit.defaultArgumentsRead > MAX_DEFAULT_ARGUMENTS) giveUp(token, "tooManyDefaults", MAX_DEFAULT_ARGUMENTS);
    const reader = new Parser(unit, scope, position);
    reader.workFor(caller);
    const value = assignment(reader);
    if (!reader.at(",")) reader.expect(")");
    return value;
  };
}

/** parameter = specifiers declarator [ "=" assignment ] */
function parameter(p: Parser): Parameter {
  const { token } = p;
  const { name, type } = declarator(p, specifiers(p).type);
  if (type.kind === "void") fail(name ?? token, "unknownSize", "void");
  if (name) p.listener?.parameter(name);
  return { name, type: adjusted(p, type), byDefault: p.at("=") ? defaultArgument(p) : undefined };
}

/** function-suffix = "(" [ "void" | parameter { "," parameter } [ [ "," ] "..." ] ] ")" [ "const" ] */
export function functionSuffix(p: Parser): Derivation {
  const token = p.next();
  const parameters: Parameter[] = [];
  // In C++ `()` is `(void)`. The headers are C's too, and there a pointer to such a function takes any function.
  let hasTypes = p.isCpp && p.at(")") && !token.source.system;
  if (p.at("void") && p.peek(1).text === ")") hasTypes = p.accept("void");
  while (!p.at(")") && !p.at("...")) {
    if (parameters.length > 0) p.expect(",");
    if (p.at("...")) break;
    if (startsType(p)) hasTypes = true;
    else if (p.isName()) refuseUnknownType(p);
    else p.unexpected("expectedName");
    parameters.push(parameter(p));
    if (parameters.length > MAX_ARGUMENTS) fail(token, "tooManyParameters", MAX_ARGUMENTS);
  }
  const variadic = p.accept("...");
  p.expect(")");
  let isConst = false;
  while (p.isCpp && QUALIFIERS.has(p.token.text)) isConst = p.next().text === "const" || isConst;
  if (p.at("throw")) refuseForeign(p);
  const types = hasTypes || variadic ? parameters.map(({ type }) => type) : undefined;
  const derive = (returns: Type): Type => {
    const type: Type = { kind: "function", returns, parameters: types, variadic, isConst };
    return returns.kind === "array" || returns.kind === "function"
      ? fail(token, "badDerivedType", typeName(type))
      : type;
  };
  return { derive, parameters };
}

/** parameter-declarations = { specifiers declarator { "," declarator } ";" }, as they stand before an old-style body */
export function parameterDeclarations(p: Parser, parameters: readonly Parameter[]): void {
  while (startsType(p)) {
    const base = specifiers(p).type;
    do {
      const { name, type } = namedDeclarator(p, base);
      const declared =
        parameters.find((each) => each.name?.text === name.text) ?? fail(name, "notParameter", name.text);
      declared.type = adjusted(p, type);
      p.listener?.parameter(name, declared.name);
    } while (p.accept(","));
    p.expect(";");
  }
}
