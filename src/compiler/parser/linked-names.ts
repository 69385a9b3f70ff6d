/** The names that may be declared again and again: variables at file scope or `extern`, and the functions of C. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { ObjectMeaning } from "../symbols/scope.ts";
import type { Entity } from "../tree/ast.ts";
import { compatible, type Type } from "../types.ts";
import type { Parser } from "./parser.ts";

/** Of two declarations of one thing, the one that says more. */
function composite(earlier: Type, later: Type): Type {
  if (later.kind === "array" && later.length === undefined) return earlier;
  const keepsPrototype = later.kind === "function" && !later.parameters && compatible(earlier, later);
  return keepsPrototype ? earlier : later;
}

/** The library's C++ has variables of its own, which no variable of the program's is taken for. */
export function sharedVariable(p: Parser, name: string, type: Type, token: Token): Entity {
  return p.globals.shared(p.isCpp && token.source.system ? `library ${name}` : name, name, type, token);
}

function linkedEntity(p: Parser, name: Token, type: Type): Entity {
  return type.kind === "function" ? p.globals.external(name, type) : sharedVariable(p, name.text, type, name);
}

export function declareLinked(p: Parser, name: Token, declared: Type, isPrivate: boolean): ObjectMeaning {
  const isFunction = declared.kind === "function";
  const outer = p.scope.global.names.get(name.text);
  const clash = name.source.system ? undefined : p.scope.names.get(name.text);
  if (clash && (clash.kind !== "object" || clash.entity.automatic || (clash.type.kind === "function") !== isFunction)) {
    fail(name, "redefined", name.text);
  }
  const earlier = outer?.kind === "object" && (outer.type.kind === "function") === isFunction ? outer : undefined;
  if (earlier && !earlier.implicit && !compatible(earlier.type, declared)) {
    if (!isFunction) fail(name, "redeclared", name.text);
    p.reporter.warn(name, "redeclared", name.text);
  }
  const type = earlier ? composite(earlier.type, declared) : declared;
  const entity = earlier?.entity ?? linkedEntity(p, name, type);
  // `static` may come after a plain declaration, or after a call, and holds for those too.
  if (isPrivate) entity.key = undefined;
  const meaning: ObjectMeaning = { kind: "object", token: name, entity, type };
  p.scope.names.set(name.text, meaning);
  p.listener?.declared(p, meaning);
  return meaning;
}
