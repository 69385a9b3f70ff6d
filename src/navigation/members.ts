/** How a symbol is described in a list, and which members may follow `.`, `->` and `::`. */
import { isAccessible } from "../compiler/meaning/access.ts";
import { type Access, type Class, classOf } from "../compiler/symbols/classes.ts";
import type { Context } from "../compiler/symbols/context.ts";
import type { Routine } from "../compiler/symbols/routines.ts";
import type { Meaning } from "../compiler/symbols/scope.ts";
import { parameterList, typeName } from "../compiler/types.ts";
import type { MemberChoice, SymbolKind } from "./symbols.ts";

export function kindOf(meaning: Meaning): SymbolKind {
  if (meaning.kind === "object") return meaning.type.kind === "function" ? "function" : "variable";
  const kinds = {
    type: "type",
    template: "type",
    functions: "function",
    field: "member",
    constant: "constant",
  } as const;
  return kinds[meaning.kind];
}

export function routineDetail({ role, type }: Routine): string {
  return role === "plain" ? typeName(type) : parameterList(type);
}

export function detailOf(meaning: Meaning): string {
  switch (meaning.kind) {
    case "object":
      return typeName(meaning.type);
    case "type":
      return classOf(meaning.type) || typeName(meaning.type) === meaning.token.text ? "" : typeName(meaning.type);
    case "field":
      return typeName(meaning.path[meaning.path.length - 1].type);
    case "functions":
      return meaning.routines.map(routineDetail).join("; ");
    case "constant":
      return `= ${meaning.value}`;
    default:
      return "template";
  }
}

/** The class's own members, then the inherited ones. After `::` all count, since a private one may be about to be defined. */
export function membersOf(c: Context, owner: Class, isQualified: boolean): MemberChoice[] {
  const names = new Set(owner.subobjects.flatMap(({ type }) => [...type.names.keys()]));
  return [...names].flatMap((name) => {
    const { meaning, holder = owner } = owner.find(name) ?? {};
    if (!meaning || /^operator\W/.test(name)) return [];
    const accesses: Access[] =
      meaning.kind === "functions"
        ? meaning.routines.map(({ access }) => meaning.access ?? access)
        : [meaning.access ?? "public"];
    const isOpen = accesses.some((access) => isAccessible(c, { name, access, namedIn: owner, holder, through: owner }));
    const kind = kindOf(meaning);
    return isQualified || (isOpen && kind !== "type") ? [{ name, kind, detail: detailOf(meaning) }] : [];
  });
}
