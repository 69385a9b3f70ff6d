/** The grammar of a source file, and of the declarations in it and in blocks. */

import { fail, giveUp } from "../diagnostics.ts";
import { retext } from "../lexer.ts";
import { classOf } from "../symbols/classes.ts";
import type { Unit } from "../symbols/context.ts";
import type { Statement } from "../tree/ast.ts";
import { BOOL, compatible, type Type } from "../types.ts";
import { type NamedDeclarator, namedDeclarator } from "./declarators.ts";
import { functionDeclaration } from "./functions.ts";
import { MODIFIERS } from "./keywords.ts";
import { startsUnqualifiedName } from "./names.ts";
import { Parser } from "./parser.ts";
import { specifiers, startsType } from "./specifiers.ts";
import { templateDeclaration } from "./templates.ts";
import { refuseForeign, refuseUnknownType } from "./unknown-names.ts";
import { anonymousUnion, variableDeclaration } from "./variables.ts";

/** `bool` came after Turbo C++ 3.0, so its three words are the library's, and a program may have its own. */
function declareBool({ library, tokens }: Unit): void {
  const token = retext(tokens[0], "name", "bool");
  library.names.set("bool", { kind: "type", token, type: BOOL });
  library.names.set("false", { kind: "constant", token, type: BOOL, value: 0 });
  library.names.set("true", { kind: "constant", token, type: BOOL, value: 1 });
}

/** translation-unit = { external-declaration } */
export function translationUnit(unit: Unit): void {
  const p = new Parser(unit);
  if (p.isCpp) declareBool(unit);
  while (!p.ended) p.recovering(() => externalDeclaration(p));
  for (const check of unit.atEnd) p.reporter.attempt(check);
}

/** linkage = "extern" string ( "{" { external-declaration } "}" | declaration ) */
function linkage(p: Parser): void {
  const token = p.next();
  if (!p.isCpp) giveUp(token, "cPlusPlus", 'extern "C"');
  const before = p.linksAsC;
  p.linksAsC = p.next().text === '"C"';
  try {
    if (!p.accept("{")) declaration(p, "extern");
    else {
      while (!p.at("}") && !p.ended) p.recovering(() => p.nested(() => externalDeclaration(p)));
      p.expect("}");
    }
  } finally {
    p.linksAsC = before;
  }
}

/** overload = "overload" name { "," name } ";". The first C++ had to be told which names would be overloaded. */
function atOverload(p: Parser): boolean {
  return p.isCpp && p.at("overload") && !p.find("overload") && p.isName(p.peek(1));
}

/** external-declaration = ";" | overload | linkage | template-declaration | declaration */
function externalDeclaration(p: Parser): void {
  p.scope = p.token.source.system ? p.unit.library : p.unit.file;
  if (p.accept(";")) return;
  if (atOverload(p)) p.skipTo(";");
  else if (p.at("extern") && p.peek(1).kind === "string") linkage(p);
  else if (p.atKeyword("template")) templateDeclaration(p);
  else {
    refuseForeign(p);
    if (!startsType(p) && !startsUnqualifiedName(p) && !p.at("*")) p.unexpected("expectedDeclaration");
    declaration(p);
  }
}

/** A type without a tag is called by the first name that it is given. */
function nameAfterTypedef(type: Type, name: string): void {
  const named = classOf(type);
  if (named?.tag === "") {
    named.tag = name;
    named.keyword = "";
  }
  if (type.kind === "integer" && typeof type.variety === "object") type.variety.name ||= name;
}

export function typedefDeclaration(p: Parser, { name, type }: NamedDeclarator): void {
  const earlier = p.scope.names.get(name.text);
  if (p.isCpp) nameAfterTypedef(type, name.text);
  if (earlier?.kind !== "type" || !compatible(earlier.type, type)) p.declare({ kind: "type", token: name, type });
  else p.listener?.used(name, earlier);
}

/** After a struct's closing brace, a word that can only begin a declaration shows that the semicolon was forgotten. */
export function endsAfterSpecifiers(p: Parser): boolean {
  const isForgotten = p.peek(-1).text === "}" && p.isKeyword() && !MODIFIERS.has(p.token.text) && !p.at("operator");
  if (!p.at(";") && !isForgotten) return false;
  p.expect(";");
  return true;
}

/**
 * declaration = specifiers [ init-declarator { "," init-declarator } ] ";" | specifiers declarator function-body
 *
 * Gives what it does at run time.
 */
export function declaration(p: Parser, impliedStorage?: string): Statement[] {
  const found = specifiers(p);
  const words = impliedStorage ? new Set([...found.words, impliedStorage]) : found.words;
  if (!found.hasType) refuseUnknownType(p);
  if (endsAfterSpecifiers(p)) return anonymousUnion(p, found.type, words);
  for (const word of ["virtual", "friend"]) {
    if (words.has(word)) fail(p.token, "onlyInClass", word);
  }
  const statements: Statement[] = [];
  do {
    const declared = namedDeclarator(p, found.type, true);
    const { type } = declared;
    if (type.kind !== "function") p.review?.declares(p, declared, words, !found.hasType && words.size === 0);
    if (words.has("typedef")) typedefDeclaration(p, declared);
    else if (type.kind !== "function") statements.push(...variableDeclaration(p, declared, words));
    else if (functionDeclaration(p, { ...declared, type }, words) === "defined") return statements;
  } while (p.accept(","));
  p.expect(";");
  return statements;
}
