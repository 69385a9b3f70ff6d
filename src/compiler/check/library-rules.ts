/** The rules for the library's names: which of them the real compiler has, and in which headers. */
import { LIBRARY } from "../../runtime/libc/index.ts";
import type { Ancestry, Token } from "../lexer.ts";
import { classOf } from "../symbols/classes.ts";
import type { Context, Unit } from "../symbols/context.ts";
import type { Found, Meaning } from "../symbols/scope.ts";
import { type Findings, respelling } from "./findings.ts";
import { UNDERSCORED } from "./real-library.ts";
import type { Subject } from "./subject.ts";

/** For a name that our headers have declared, and the real ones have not. */
export function refuseUndeclared(
  subject: Subject,
  at: Token,
  name: string,
  findings: Findings = subject.findings,
): void {
  const { library } = subject;
  const [home] = library.homes.get(name) ?? library.macros.get(name) ?? [];
  const header = home ? `${home}.h` : LIBRARY.get(name)?.header;
  if (header && !library.lackedNames.has(name)) {
    findings.refuse(at, "missingHeader", [name, header], subject.including(header));
  } else findings.refuse(at, "lackedName", [name], UNDERSCORED.has(name) ? respelling(at, name.slice(1)) : undefined);
}

/** Whether a C program that calls this, and does not define it, fails to link. */
function isUnlinked(subject: Subject, c: Context, name: string, meaning: Meaning): boolean {
  const { library, strictness } = subject;
  if (library.lackedNames.has(name)) return true;
  if (library.onlyMacros.has(name)) return !subject.includesOneOf(library.macros.get(name));
  const isNearCall = meaning.kind === "object" && meaning.implicit && c.unit.settings.model.code === "near";
  return strictness.graphicsNeedsHeader && isNearCall === true && LIBRARY.get(name)?.header === "graphics.h";
}

/** A function of C needs no declaration. Its use is put among the `unlinked` if the program has to define it. */
export function checkName(subject: Subject, c: Context, found: Found, token: Token, unlinked: Token[]): void {
  const { meaning, namedIn } = found;
  const name = token.text;
  if (namedIn || token.source.system) return;
  if (meaning.kind === "object" && meaning.type.kind === "function") {
    if (isUnlinked(subject, c, name, meaning)) unlinked.push(token);
  } else if (meaning === c.unit.library.names.get(name) && !subject.isReallyDeclared(name)) {
    refuseUndeclared(subject, token, name);
  }
}

/** The library's macro that the program itself has named, of those that a token came out of. */
function undeclaredMacro(
  subject: Subject,
  ancestry: Ancestry | undefined,
  own: ReadonlySet<string>,
): string | undefined {
  for (let link = ancestry; link; link = link.outer) {
    const isNamedByProgram = !link.outer || own.has(link.outer.name);
    if (isNamedByProgram && !own.has(link.name) && !subject.isReallyDeclared(link.name)) return link.name;
  }
  return undefined;
}

function isUndeclaredType(subject: Subject, unit: Unit, at: number): boolean {
  const { tokens, isCpp } = subject;
  const { text } = tokens.at(at);
  if (subject.isReallyDeclared(text)) return false;
  const isTagged = ["struct", "union"].includes(tokens.at(at - 1).text);
  const isTag = unit.library.tags.has(text) && (isTagged || isCpp);
  if (!isTag && unit.library.names.get(text)?.kind !== "type") return false;
  const scopes = [unit.file, ...[...unit.functions.values()].flatMap(({ blocks }) => blocks.map(({ scope }) => scope))];
  if (scopes.some(({ names, tags }) => names.has(text) || tags.has(text))) return false;
  // A pointer to a struct needs no definition, and a member may have a type's name.
  const next = tokens.at(at + 1);
  return next.kind === "name" || (!isTagged && ["*", "&", ")"].includes(next.text));
}

export function checkMacrosAndTypes(subject: Subject, unit: Unit): void {
  const defined = [...subject.ownFiles].flatMap(({ text }) => [...text.matchAll(/#\s*define\s+(\w+)/g)]);
  const own = new Set([...defined.map(([, name]) => name), ...unit.settings.switches.defines.map(([name]) => name)]);
  for (const [at, token] of subject.tokens.all.entries()) {
    if (token.source.system) continue;
    const macro = undeclaredMacro(subject, token.ancestry, own);
    if (macro) refuseUndeclared(subject, token, macro);
    else if (token.kind === "name" && isUndeclaredType(subject, unit, at)) refuseUndeclared(subject, token, token.text);
  }
}

/** In C++ a function hides a class of the same name, unless `class` stands before that. */
function checkHiddenClass({ tokens, findings }: Subject, tag: Token): void {
  const end = tokens.closerOf(tokens.find(tokens.positionOf(tag), "{"));
  const isUse = (token: Token, at: number): boolean =>
    at > end &&
    token.text === tag.text &&
    tokens.at(at + 1).kind === "name" &&
    !["class", "struct", "union", "::"].includes(tokens.at(at - 1).text);
  const use = tokens.all.find(isUse);
  if (use) findings.refuse(use, "libraryName", [tag.text]);
}

/** The program's own tags, and the constants of its enums. */
export function checkOwnTags(subject: Subject, { file, library }: Unit): void {
  const { findings } = subject;
  for (const [name, { kind, token }] of file.names) {
    const isTaken = kind === "constant" && library.names.has(name) && subject.isReallyDeclared(name);
    if (isTaken) findings.refuse(token, "libraryName", [name]);
  }
  for (const [name, { token, type }] of file.tags) {
    const isDefined = classOf(type)?.isOpened !== false;
    if (!isDefined && !subject.isCpp) findings.warn(token, "stu", name);
    if (!isDefined || !subject.isReallyDeclared(name)) continue;
    if (library.tags.has(name)) findings.refuse(token, "libraryName", [name]);
    else if (library.names.get(name)?.kind === "functions") checkHiddenClass(subject, token);
  }
}

/** The drivers and fonts that the file registers by the names of BGIOBJ's object files. */
export function linkedBgiNames({ tokens }: Subject): Token[] {
  const isRegistered = (token: Token, at: number): boolean =>
    token.kind === "name" &&
    /_(f?driver|font)(_far)?$/.test(token.text) &&
    /^register(far)?bgi(driver|font)$/.test(tokens.at(at - 2).text) &&
    tokens.at(at + 1).text === ")";
  return tokens.all.filter((token, at) => !token.source.system && isRegistered(token, at));
}
