/** What is said of a name that is not declared. Often it shows what the program was written for. */
import { LIBRARY } from "../../runtime/libc/index.ts";
import { fail, giveUp } from "../diagnostics.ts";
import { headerDeclaring } from "../headers.ts";
import type { MessageKey } from "../messages/index.ts";
import { lackedByName } from "../newer-compilers.ts";
import type { Found, Meaning } from "../symbols/scope.ts";
import { newEntity } from "../tree/ast.ts";
import { INT, type Type } from "../types.ts";
import { words } from "./keywords.ts";
import { lookUp } from "./names.ts";
import type { Parser } from "./parser.ts";

const IMPLICIT_FUNCTION: Type = { kind: "function", returns: INT, parameters: undefined, variadic: false };

/** These are good names in C, so they count as C++ only where they are not declared. */
const CPP_WORDS = words(
  "class template namespace using public private protected virtual inline operator new delete cout cin cerr endl",
);

/** Stops at an undeclared name that shows the program to be assembly, C++ in a C file, or meant for another compiler. */
export function refuseForeign(p: Parser): void {
  const { token } = p;
  const follower = p.peek(1);
  if (!p.isName() || lookUp(p, {})) return;
  if (/^_{0,2}asm(__)?$/.test(token.text)) giveUp(token, "assembly");
  if (!p.isCpp) {
    if (follower.text === "::") giveUp(follower, "cPlusPlus", "::");
    const isUsedAsWord = follower.kind === "name" || ["<<", ">>", ":", "<"].includes(follower.text);
    if (CPP_WORDS.has(token.text) && isUsedAsWord) giveUp(token, "cPlusPlus", token.text);
    if (p.scope.findTag(token.text) && p.isName(follower)) giveUp(token, "needsStruct", token.text);
  }
  const lacked = lackedByName(token.text, follower, p.isCpp);
  if (lacked) giveUp(token, lacked, token.text);
}

function headerFor(p: Parser, name: string): string | undefined {
  return headerDeclaring(name, p.isCpp) ?? (p.isCpp ? LIBRARY.get(name)?.header : undefined);
}

/** Fails at the name, and if a header would declare it, says which. */
export function unknownName(p: Parser, key: MessageKey): never {
  const { token } = p;
  refuseForeign(p);
  const header = lookUp(p, {}) ? undefined : headerFor(p, token.text);
  return header ? fail(token, "needsHeader", token.text, header) : fail(token, key, token.text);
}

/** Where no type has been read, a name that a declarator follows was meant for one. */
export function refuseUnknownType(p: Parser): void {
  const follower = p.peek(1);
  const declaratorFollows =
    p.isName(follower) || follower.text === "*" || (p.isCpp && ["&", "operator"].includes(follower.text));
  if (p.isName() && declaratorFollows) unknownName(p, "unknownType");
}

/** In C a name that is called is a function returning `int`. Any other is reported once in a function. */
export function undeclared(p: Parser): Found {
  const { token } = p;
  const { text } = token;
  const follower = p.peek(1);
  refuseForeign(p);
  if (follower.text === "(") {
    if (p.isCpp) unknownName(p, "noPrototype");
    const entity = p.globals.external(token, IMPLICIT_FUNCTION);
    const meaning: Meaning = { kind: "object", token, entity, type: IMPLICIT_FUNCTION, implicit: true };
    p.declare(meaning);
    return { meaning };
  }
  if (p.isName(follower) && !follower.startsLine) unknownName(p, "unknownType");
  if (!p.enclosing || ["[", ".", "->", "<<", ">>"].includes(follower.text)) unknownName(p, "undeclared");
  p.reporter.attempt(() => unknownName(p, "undeclared"));
  const entity = newEntity(text, INT, token, true);
  const meaning: Meaning = { kind: "object", token, entity, type: INT, isCounter: true };
  p.enclosing.locals.add(entity);
  p.scope.nearest(({ outer }) => outer?.kind !== "block")?.names.set(text, meaning);
  return { meaning };
}
