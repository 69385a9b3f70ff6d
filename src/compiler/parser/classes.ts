/** The grammar of structs, unions and classes, up to their members. */
import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { addImplicitMembers } from "../meaning/implicit-members.ts";
import { placeBases, placeMembers } from "../meaning/layout.ts";
import { pureFunctionOf } from "../meaning/virtuals.ts";
import { type Access, Class, classOf } from "../symbols/classes.ts";
import { Scope, type TypeMeaning } from "../symbols/scope.ts";
import { type Type, typeName } from "../types.ts";
import { MODIFIERS } from "./keywords.ts";
import { memberDeclaration } from "./members.ts";
import { namedType } from "./names.ts";
import type { Parser } from "./parser.ts";
import { instanceNamed } from "./templates.ts";

const ACCESSES: readonly Access[] = ["public", "protected", "private"];

export function acceptAccess(p: Parser): Access | undefined {
  const access = ACCESSES.find((word) => p.atKeyword(word));
  if (access) p.next();
  return access;
}

export function declareTag(p: Parser, scope: Scope, token: Token, type: Type): void {
  const meaning: TypeMeaning = { kind: "type", token, type };
  scope.tags.set(token.text, meaning);
  p.listener?.declared(p, meaning);
  if (scope.owner) p.unit.nestedTypes.set(token.text, meaning);
}

/** What `struct name` or `enum name` refers to. */
export function findTag(p: Parser, name: string): Type | undefined {
  const meaning =
    p.scope.findTag(name) ?? p.unit.nestedTypes.get(name) ?? (p.isCpp ? p.find(name)?.meaning : undefined);
  return meaning?.kind === "type" ? meaning.type : undefined;
}

function newClass(p: Parser, keyword: Token, tag: Token | undefined, scope: Scope): Class {
  const type = new Class(tag ?? keyword, keyword.text, tag?.text ?? "", scope.owner);
  if (p.isCpp && tag) type.keyword = "";
  if (tag) declareTag(p, scope, tag, type);
  return type;
}

function atDefinition(p: Parser): boolean {
  return p.at("{") || (p.isCpp && p.at(":"));
}

/**
 * The class that a tag names. A definition is always of the innermost scope's class, so a program's own `struct time`
 * leaves the header's alone. A tag that is first met in passing, as in `struct node *next`, is not the member of a class.
 */
function taggedClass(p: Parser, keyword: Token, isFriend: boolean): Class {
  const tag = p.name();
  const isIntroduced = atDefinition(p) || (p.isCpp && p.at(";") && !isFriend);
  const earlier = isIntroduced ? p.scope.tags.get(tag.text)?.type : findTag(p, tag.text);
  if (earlier) p.listener?.usedType(tag, earlier);
  if (earlier) return classOf(earlier) ?? fail(tag, "redefined", tag.text);
  const outside = p.scope.nearest(({ kind }) => kind === "block" || kind === "global");
  return newClass(p, keyword, tag, isIntroduced ? p.scope : (outside ?? p.scope));
}

/** As in `class List<int>` and `struct List::Node`. With a body, the former takes the template's place. */
function qualifiedClass(p: Parser): Class {
  const { token } = p;
  const meaning = p.peek(1).text === "<" ? p.scope.global.find(token.text, false)?.meaning : undefined;
  if (meaning?.kind === "template") {
    const start = p.position;
    const instance = instanceNamed(p, meaning.template);
    if (atDefinition(p)) return instance;
    p.position = start;
  }
  const type = namedType(p);
  return (type && classOf(type)) ?? fail(token, "notClass", token.text);
}

/** class-specifier = ( "struct" | "union" | "class" ) ( name | [ name ] class-body ) */
export function classSpecifier(p: Parser, isFriend: boolean): Type {
  const keyword = p.next();
  while (MODIFIERS.has(p.token.text)) p.next();
  let type: Class;
  if (atDefinition(p)) type = newClass(p, keyword, undefined, p.scope);
  else if (p.isCpp && ["<", "::"].includes(p.peek(1).text)) type = qualifiedClass(p);
  else type = taggedClass(p, keyword, isFriend);
  if (atDefinition(p)) classBody(p, type, keyword.text);
  return type;
}

/** base = [ "virtual" ] [ access ] [ "virtual" ] named-type */
function baseSpecifier(p: Parser, owner: Class): void {
  const isVirtualFirst = p.accept("virtual");
  const access = acceptAccess(p) ?? owner.section;
  const isVirtual = p.accept("virtual") || isVirtualFirst;
  const { token } = p;
  const named = namedType(p);
  const type = named && classOf(named);
  if (!named) p.name();
  // The members are still read, so that their uses are not all errors too.
  if (!type || type.isUnion || owner.isUnion) p.reporter.error(token, "notClass", token.text);
  else if (!type.members) p.reporter.error(token, "unknownSize", typeName(type));
  else if (owner.bases.some((base) => base.type === type)) p.reporter.error(token, "redefined", type.tag);
  else owner.bases.push({ type, access, isVirtual, offset: 0 });
}

function members(p: Parser, owner: Class): void {
  while (!p.at("}") && !p.ended) p.recovering(() => memberDeclaration(p, owner));
  p.expect("}");
  if (p.isCpp) addImplicitMembers(p, owner);
  placeMembers(p, owner, p.switches.wordAlignment);
  owner.pure = pureFunctionOf(owner);
}

/** class-body = [ ":" base { "," base } ] "{" { member-declaration } "}" */
export function classBody(p: Parser, owner: Class, keyword: string): void {
  const { unit } = p;
  p.listener?.openedClass(p.peek(-1), owner);
  if (owner.isOpened) fail(p.peek(-1), "redefined", owner.tag);
  owner.isOpened = true;
  owner.section = keyword === "class" ? "private" : "public";
  unit.openClasses++;
  try {
    if (p.accept(":")) {
      do baseSpecifier(p, owner);
      while (p.accept(","));
    }
    placeBases(owner, p.expect("{"));
    // A struct of C is no scope: the tags and constants in it belong to the block or the file.
    p.within(p.isCpp ? new Scope("class", p.scope, owner) : p.scope, () => members(p, owner));
  } finally {
    unit.openClasses--;
  }
  if (unit.openClasses > 0) return;
  for (const work of unit.afterClasses.splice(0)) p.reporter.attempt(work);
}
