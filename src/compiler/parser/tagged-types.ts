/** The grammar and the layout of structs, unions and enums. */
import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_OBJECT_BYTES } from "../limits.ts";
import { INT, type Member, type StructType, sizeOf, type Type, typeName, UINT } from "../types.ts";
import { declarator, specifiers, startsType } from "./declarators.ts";
import { constant, refuseForeign } from "./expressions.ts";
import type { Parser } from "./parser.ts";

const WORD_BITS = 16;

/** Members follow each other with no gaps. A bit-field starts in the first byte from which it fits in one word. */
class Layout {
  readonly members = new Map<string, Member>();
  size = 0;
  readonly #isUnion: boolean;
  #bit = 0;

  constructor(isUnion: boolean) {
    this.#isUnion = isUnion;
  }

  add(name: Token | undefined, type: Type, width?: number): void {
    if (this.#isUnion) this.#bit = 0;
    if (!width || (this.#bit % 8) + width > WORD_BITS) this.#bit = Math.ceil(this.#bit / 8) * 8;
    if (name) {
      if (this.members.has(name.text)) fail(name, "redefined", name.text);
      const bits = width ? { shift: this.#bit % 8, width } : undefined;
      this.members.set(name.text, { name: name.text, type, offset: Math.floor(this.#bit / 8), bits });
    }
    this.#bit += width ?? 8 * sizeOf(type);
    this.size = Math.max(this.size, Math.ceil(this.#bit / 8));
  }
}

/** members = specifiers member { "," member } ";";  member = declarator [ ":" constant ] */
function members(p: Parser, layout: Layout): void {
  refuseForeign(p);
  if (!startsType(p)) p.unexpected(p.isName() ? "unknownType" : "expectedDeclaration");
  const base = specifiers(p).type;
  do {
    const { token } = p;
    const { name, type } = declarator(p, base);
    if (type.kind === "function") giveUp(token, "cPlusPlus", "a function in a struct");
    if (p.accept(":")) {
      const width = constant(p);
      if (type.kind !== "integer" || width > WORD_BITS || width < (name ? 1 : 0)) fail(token, "badBitField");
      layout.add(name, type.unsigned ? UINT : INT, width);
    } else {
      if (sizeOf(type) === 0 && type.kind !== "array") fail(token, "unknownSize", typeName(type));
      layout.add(name ?? p.unexpected("expectedName"), type);
    }
  } while (p.accept(","));
  if (!p.at("}")) p.expect(";");
}

/** struct-specifier = ( "struct" | "union" ) ( name | [ name ] "{" { members } "}" ) */
export function structSpecifier(p: Parser): Type {
  const keyword = p.next();
  const tag = p.at("{") ? undefined : p.name();
  const defines = p.at("{");
  const local = tag && p.scope.tags.get(tag.text);
  const isLibrarys = local?.token.source.system;
  const earlier = defines ? (isLibrarys ? undefined : local?.type) : tag && p.lookupTag(tag.text);
  const fresh: StructType = { kind: "struct", keyword: keyword.text, tag: tag?.text ?? "", size: 0 };
  const type =
    keyword.source.system && defines && earlier?.kind === "struct" && earlier.members ? fresh : (earlier ?? fresh);
  if (type.kind !== "struct" || (defines && type.members)) fail(tag ?? keyword, "redefined", fresh.tag);
  if (tag && !earlier) p.scope.tags.set(tag.text, { type, token: tag });
  if (!p.accept("{")) return type;
  const layout = new Layout(keyword.text === "union");
  while (!p.at("}") && !p.ended) if (!p.accept(";")) p.recovering(() => members(p, layout));
  p.expect("}");
  if (layout.size > MAX_OBJECT_BYTES) fail(keyword, "objectTooLarge");
  if (type.members) fail(tag ?? keyword, "redefined", type.tag);
  return Object.assign(type, { members: layout.members, size: layout.size });
}

/** enum-specifier = "enum" ( name | [ name ] "{" name [ "=" constant ] { "," name [ "=" constant ] } [ "," ] "}" ) */
export function enumSpecifier(p: Parser): Type {
  p.next();
  const tag = p.at("{") ? undefined : p.name();
  if (!p.accept("{")) return INT;
  if (tag) p.scope.tags.set(tag.text, { type: INT, token: tag });
  for (let value = 0; !p.at("}"); value++) {
    const token = p.name();
    if (p.accept("=")) value = constant(p);
    if (p.clash(token) && !token.source.system) fail(token, "redefined", token.text);
    p.declare({ kind: "constant", token, value });
    if (!p.accept(",")) break;
  }
  p.expect("}");
  return INT;
}
