/** Each library function's prototype, as its header spells it, for people to read. */
import type { Place } from "./diagnostics.ts";
import { HEADER_TEXTS } from "./include/index.ts";

export interface Declaration {
  header: string;
  prototype: string;
}

/** The C headers give each prototype a line to itself. Names that start with two underscores are the library's own. */
const PROTOTYPE_LINE = /^(?!typedef)(\w[\w *]*?[ *](?:\(\*)?(?!__)(\w+)\((?!\*).*\));$/gm;

/** A header that others include for what they share is shown as the first of those. */
function publicName(path: string): string {
  const name = path.replace("./", "");
  if (!name.startsWith("_")) return name;
  const [includer = path] = Object.entries(HEADER_TEXTS)
    .filter(([other, text]) => !other.startsWith("./_") && text.includes(`<${name}>`))
    .map(([other]) => other);
  return includer.replace("./", "");
}

let declarations: Map<string, Declaration> | undefined;

export function allDeclarations(): ReadonlyMap<string, Declaration> {
  if (declarations) return declarations;
  declarations = new Map();
  for (const [path, text] of Object.entries(HEADER_TEXTS)) {
    const header = publicName(path);
    for (const [, prototype, name] of text.matchAll(PROTOTYPE_LINE)) declarations.set(name, { header, prototype });
  }
  return declarations;
}

/** How a message about arguments names a function: the library's with its parameters, as in `circle(int x, …)`. */
export function withParameters(name: string, declaredAt: Place): string {
  const prototype = declaredAt.source.system ? allDeclarations().get(name)?.prototype : undefined;
  return prototype ? prototype.slice(prototype.indexOf(`${name}(`)) : name;
}
