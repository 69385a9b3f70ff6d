/** The grammar of names: `x`, `::x`, `List<int>::Node`, `~Shape`, `operator+`. */
import { fail } from "../diagnostics.ts";
import { retext, type Token } from "../lexer.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Found } from "../symbols/scope.ts";
import { type Type, typeName } from "../types.ts";
import { pointersTo } from "./declarators.ts";
import { words } from "./keywords.ts";
import type { Parser } from "./parser.ts";
import { specifiers } from "./specifiers.ts";
import { skipTemplateArguments, templateName } from "./templates.ts";

export interface Qualifier {
  readonly owner?: Class;
  readonly isGlobal?: boolean;
}

const OVERLOADABLE = words(`new delete + - * / % ^ & | ~ ! = < > += -= *= /= %= ^= &= |= << >> >>= <<= == != <= >=
  && || ++ -- , ->* ->`);

/**
 * In Turbo C++ the function `time` hides a program's `struct time`, since both are in one scope. Here the library's is
 * further out, so it is brought forward where the name can only be a call.
 */
function libraryCall(p: Parser, name: string, found: Found): Found | undefined {
  const { meaning } = found;
  if (meaning.kind !== "type" || p.peek(1).text !== "(" || p.unit.file.tags.get(name) !== meaning) return undefined;
  const theirs = p.unit.library.names.get(name);
  return theirs?.kind === "functions" && !classOf(meaning.type)?.hasConstructor ? { meaning: theirs } : undefined;
}

/** What the name at the parser's place means. */
export function lookUp(p: Parser, { owner, isGlobal }: Qualifier, name: string = p.token.text): Found | undefined {
  if (owner) return owner.find(name);
  if (isGlobal) return p.scope.global.find(name, true);
  const found = p.find(name);
  if (found) return libraryCall(p, name, found) ?? found;
  const meaning = p.unit.nestedTypes.get(name);
  return meaning && { meaning };
}

/** Reads the name if it is a type's, with its arguments if it is a template's. */
function typeNamed(p: Parser, found: Found | undefined): Type | undefined {
  const meaning = found?.meaning;
  if (meaning?.kind === "template") return templateName(p, meaning.template);
  if (meaning?.kind !== "type") return undefined;
  p.listener?.used(p.token, meaning);
  // Inside a template its bare name stands for the instance, but may still be given arguments.
  const template = p.peek(1).text === "<" ? classOf(meaning.type)?.instanceOf?.template : undefined;
  if (template) return templateName(p, template);
  p.next();
  return meaning.type;
}

/** qualifier = [ "::" ] { class-name "::" } */
export function qualifier(p: Parser): Qualifier {
  if (!p.isCpp) return {};
  const isGlobal = p.accept("::");
  let owner: Class | undefined;
  while (p.isName() && (p.peek(1).text === "::" || p.peek(1).text === "<")) {
    const { position, token } = p;
    const isQualifier = p.peek(1).text === "::";
    // Before `::` a variable does not hide the class of its name.
    const tag = isQualifier && !owner ? p.scope.findTag(token.text) : undefined;
    const type = typeNamed(p, lookUp(p, { owner, isGlobal })) ?? typeNamed(p, tag && { meaning: tag });
    if (!isQualifier && !(type && p.at("::"))) {
      p.position = position;
      break;
    }
    owner = (type && classOf(type)) ?? fail(token, "notClass", token.text);
    p.listener?.expectsMember(p, p.token, owner);
    p.next();
  }
  return { owner, isGlobal };
}

/** named-type = qualifier name [ template-arguments ]. If that is no type, nothing is read. */
export function namedType(p: Parser): Type | undefined {
  if (!p.isName() && !p.at("::")) return undefined;
  const start = p.position;
  const qualified = qualifier(p);
  const type = p.isName() ? typeNamed(p, lookUp(p, qualified)) : undefined;
  if (!type) p.position = start;
  return type;
}

export interface FunctionId {
  /** Its text is the whole name. */
  readonly name: Token;
  /** The type in `operator int`. */
  readonly conversion?: Type;
}

/** operator-name = "operator" ( operator | "(" ")" | "[" "]" | specifiers { "*" | "&" } ) */
function operatorName(p: Parser): FunctionId {
  const token = p.next();
  const named = (text: string): Token => retext(token, "name", `operator${/^\w/.test(text) ? " " : ""}${text}`);
  if (p.accept("(")) return { name: named(`(${p.expect(")").text}`) };
  if (p.accept("[")) return { name: named(`[${p.expect("]").text}`) };
  if (OVERLOADABLE.has(p.token.text)) return { name: named(p.next().text) };
  const { type, hasType } = specifiers(p);
  if (!hasType) p.unexpected("notOverloadable");
  const conversion = pointersTo(p, type);
  return { name: named(typeName(conversion)), conversion };
}

export function startsUnqualifiedName(p: Parser): boolean {
  return p.isName() || p.atKeyword("operator") || (p.isCpp && p.at("~"));
}

/** unqualified-name = name | "~" name | operator-name. A template's constructor may repeat the template's arguments. */
export function unqualifiedName(p: Parser, owner?: Class): FunctionId {
  if (p.atKeyword("operator")) return operatorName(p);
  const isDestructor = p.isCpp && p.accept("~");
  const name = p.name();
  if (name.text === owner?.name) p.listener?.usedType(name, owner);
  else if (isDestructor) p.listener?.used(name, p.find(name.text)?.meaning);
  if (owner?.instanceOf && name.text === owner.name && p.at("<")) skipTemplateArguments(p);
  return { name: isDestructor ? retext(name, "name", `~${name.text}`) : name };
}
