/** The grammar of what stands between a class's braces. */

import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { checkConcrete, needsConstructor } from "../meaning/construction.ts";
import { needsDestructor } from "../meaning/destruction.ts";
import { WORD_BITS } from "../meaning/layout.ts";
import { memberOf } from "../meaning/members.ts";
import { Class, classOf, type Field } from "../symbols/classes.ts";
import {
  copies,
  newRoutine,
  overloadsIn,
  overrides,
  type Role,
  type Routine,
  sameSignature,
  signatureOf,
} from "../symbols/routines.ts";
import type { FieldMeaning, Meaning } from "../symbols/scope.ts";
import { elementOf, INT, isReference, sameType, sizeOf, type Type, typeName, UINT, VOID } from "../types.ts";
import { routineBody, startsBody } from "./bodies.ts";
import { acceptAccess, declareTag } from "./classes.ts";
import { endsAfterSpecifiers, typedefDeclaration } from "./declarations.ts";
import { type Declarator, declarator, type NamedDeclarator } from "./declarators.ts";
import { constant } from "./expressions.ts";
import {
  checkOperator,
  declaredMember,
  declareFree,
  type FunctionDeclarator,
  redeclare,
  withPrototype,
} from "./functions.ts";
import { sharedVariable } from "./linked-names.ts";
import { qualifier, startsUnqualifiedName, unqualifiedName } from "./names.ts";
import type { Parser } from "./parser.ts";
import { type Specifiers, specifiers, startsType } from "./specifiers.ts";
import { refuseForeign, refuseUnknownType } from "./unknown-names.ts";

function declareMember(owner: Class, meaning: Meaning): void {
  const { token } = meaning;
  if (owner.names.has(token.text)) fail(token, "redefined", token.text);
  owner.names.set(token.text, { ...meaning, access: owner.section });
}

/** The data members of an anonymous union, which become names of what is around it. */
export function hoistMembers(union: Class): FieldMeaning[] {
  return [...union.names.values()].filter((meaning) => meaning.kind === "field");
}

function addField(owner: Class, name: string, token: Token, type: Type, width?: number): Field {
  const field: Field = { name, token, type, access: owner.section, width, offset: 0 };
  if (name) declareMember(owner, { kind: "field", token, owner, path: [field] });
  owner.fields.push(field);
  if (name || width === undefined) owner.valueFields.push(field);
  return field;
}

/** The switch -a aligns all but bytes and arrays of bytes. */
function isAligned(p: Parser, type: Type): boolean {
  return p.switches.wordAlignment && sizeOf(elementOf(type)) > 1;
}

/** A declaration without a declarator adds to the object only if it is an anonymous union. */
function bareSpecifiers(p: Parser, owner: Class, { type, words }: Specifiers): void {
  const named = classOf(type);
  if (named && words.has("friend")) owner.friends.add(named);
  else if (p.isCpp && named?.isUnion && named.tag === "") {
    const union = addField(owner, "", named.token, named);
    union.isAligned = isAligned(p, named);
    for (const member of hoistMembers(named)) declareMember(owner, { ...member, owner, path: [union, ...member.path] });
  }
}

/** data-member = declarator [ ":" constant ] */
function dataMember(p: Parser, owner: Class, { name, type }: Declarator, token: Token): void {
  if (p.accept(":")) {
    const width = constant(p);
    if (type.kind !== "integer" || width > WORD_BITS || width < (name ? 1 : 0)) fail(token, "badBitField");
    const word = { ...(type.unsigned ? UINT : INT), variety: type.size === 1 ? undefined : type.variety };
    addField(owner, name?.text ?? "", name ?? token, word, width).isAligned = isAligned(p, type);
    return;
  }
  if (!name) p.unexpected("expectedName");
  if (sizeOf(type) === 0 && type.kind !== "array") fail(token, "unknownSize", typeName(type));
  checkConcrete(type, name);
  if (owner.isUnion && (needsConstructor(type) || needsDestructor(type))) fail(name, "objectInUnion", name.text);
  addField(owner, name.text, name, type).isAligned = isAligned(p, type);
}

function staticMember(p: Parser, owner: Class, { name, type }: NamedDeclarator): void {
  const entity = sharedVariable(p, `${owner.tag}::${name.text}`, type, name);
  declareMember(owner, { kind: "object", token: name, entity, type });
}

function roleOf(owner: Class, { name, conversion }: FunctionDeclarator): Role {
  if (conversion) return "conversion";
  if (name.text === owner.name) return "constructor";
  if (!name.text.startsWith("~")) return "plain";
  return name.text === `~${owner.name}` ? "destructor" : fail(name, "destructorName", owner.name);
}

/** A function that overrides a virtual one is virtual too, whether or not it says so. */
function overridesVirtual(routine: Routine, owner: Class): boolean {
  const inherited = owner.subobjects
    .slice(1)
    .flatMap(({ type }) => type.virtuals)
    .find((each) => overrides(routine, each));
  if (inherited && !sameType(inherited.type.returns, routine.type.returns)) {
    fail(routine.token, "virtualConflict", signatureOf(routine), signatureOf(inherited));
  }
  return inherited !== undefined;
}

function register(routine: Routine, owner: Class): void {
  const { token, type, role } = routine;
  const isRepeated = owner.routines.some((each) => each.name === routine.name && sameSignature(each.type, type));
  if (isRepeated) fail(token, "redefined", signatureOf(routine));
  if (role === "constructor") owner.constructors.push(routine);
  else if (role === "destructor") owner.destructor = routine;
  else (overloadsIn(owner, token) ?? fail(token, "redefined", token.text)).routines.push(routine);
  owner.routines.push(routine);
}

/** member-function = declarator [ "=" "0" ] */
function memberFunction(
  p: Parser,
  owner: Class,
  declared: FunctionDeclarator,
  { hasType, words }: Specifiers,
): Routine {
  const { name } = declared;
  const role = roleOf(owner, declared);
  const isSpecial = role === "constructor" || role === "destructor";
  const hasThis = !words.has("static") && name.text !== "operator new" && name.text !== "operator delete";
  if (isSpecial && hasType) p.reporter.error(name, "hasResultType", name.text);
  if (isSpecial && !hasThis) fail(name, "cannotBe", name.text, "static");
  if (words.has("virtual") && (role === "constructor" || !hasThis)) fail(name, "cannotBe", name.text, "virtual");
  const count = declared.type.parameters?.length ?? 0;
  if (count > 0 && (role === "destructor" || role === "conversion")) fail(name, "argumentCount", name.text, 0, count);
  checkOperator(declared, hasThis);
  const type = isSpecial ? { ...declared.type, returns: VOID } : declared.type;
  const routine = newRoutine({ token: name, type, owner, role, hasThis, access: owner.section });
  redeclare(routine, declared, words);
  if (role === "constructor" && copies(routine) && !isReference(type.parameters?.[0] ?? VOID))
    fail(name, "copiesByValue", owner.name);
  routine.isVirtual = hasThis && (overridesVirtual(routine, owner) || words.has("virtual"));
  register(routine, owner);
  if (p.at("=") && /^0l?$/i.test(p.peek(1).text)) {
    if (!routine.isVirtual) fail(p.token, "pureNotVirtual", name.text);
    routine.isPure = true;
    p.position += 2;
  }
  return routine;
}

function friendFunction(p: Parser, owner: Class, declared: FunctionDeclarator, { words }: Specifiers): Routine {
  const routine = declared.owner ? declaredMember(declared.owner, declared, words) : declareFree(p, declared, words);
  owner.friends.add(routine);
  return routine;
}

/** access-declaration = qualifier unqualified-name ";", which gives an inherited member the section's access */
function accessDeclaration(p: Parser, owner: Class): boolean {
  const start = p.position;
  const base = qualifier(p).owner;
  const name = base && base !== owner && owner.derivesFrom(base) ? unqualifiedName(p).name : undefined;
  if (base && name && p.accept(";")) {
    declareMember(owner, { ...memberOf(base, name).meaning, token: name });
    return true;
  }
  p.position = start;
  return false;
}

/** `friend Other;` may be the first mention of that class. */
function unknownFriend(p: Parser, owner: Class): void {
  const token = p.next();
  const friend = new Class(token, "", token.text);
  declareTag(p, p.scope.global, token, friend);
  owner.friends.add(friend);
}

/** Says whether a function's body has ended the declaration. */
function memberDeclarator(p: Parser, owner: Class, found: Specifiers): boolean {
  const { token } = p;
  const declared = declarator(p, found.type);
  const { name, type } = declared;
  if (name && found.words.has("typedef") && p.isCpp) typedefDeclaration(p, { ...declared, name });
  else if (name && type.kind === "function") {
    if (!p.isCpp) giveUp(token, "cPlusPlus", `${typeName(owner)} { ${name.text}() }`);
    const prototyped = withPrototype(p, { ...declared, name, type });
    const routine = (found.words.has("friend") ? friendFunction : memberFunction)(p, owner, prototyped, found);
    p.listener?.declaredRoutine(name, routine);
    if (!startsBody(p)) return false;
    routineBody(p, routine, prototyped);
    return true;
  } else if (name && !/^[\w$]+$/.test(name.text)) fail(name, "notFunction", name.text);
  else if (name && found.words.has("static") && p.isCpp) staticMember(p, owner, { ...declared, name });
  else dataMember(p, owner, declared, token);
  if (p.at("=")) fail(p.token, "memberValue");
  return false;
}

/** member-declaration = ";" | access ":" | access-declaration | specifiers [ member { "," member } ] ( ";" | function-body ) */
export function memberDeclaration(p: Parser, owner: Class): void {
  if (p.accept(";") || accessDeclaration(p, owner)) return;
  const access = acceptAccess(p);
  if (access) {
    owner.section = access;
    if (!p.accept(":")) p.reporter.error(p.token, "expected", "':'", `'${p.token.text}'`);
    return;
  }
  refuseForeign(p);
  if (p.isCpp && p.isName() && p.peek(1).text === ":" && p.peek(2).kind !== "number")
    fail(p.token, "notAccess", p.token.text);
  // Even in C a bit-field may leave out its `int`.
  const mayLackType = p.isCpp ? startsUnqualifiedName(p) : p.isName() && p.peek(1).text === ":";
  if (!startsType(p) && !mayLackType) p.unexpected(p.isName() ? "unknownType" : "expectedDeclaration");
  const found = specifiers(p);
  if (!found.hasType) refuseUnknownType(p);
  if (endsAfterSpecifiers(p)) {
    bareSpecifiers(p, owner, found);
    return;
  }
  if (found.words.has("friend") && !found.hasType && p.isName() && p.peek(1).text === ";") unknownFriend(p, owner);
  else {
    do if (memberDeclarator(p, owner, found)) return;
    while (p.accept(","));
  }
  if (!p.at("}")) p.expect(";");
}
