/** What the parser's functions share: the place in the tokens, the scopes, and the program made so far. */
import type { CodePage } from "../../../bios/codepage.ts";
import { type Entity, type Label, newEntity } from "../ast.ts";
import { fail, giveUp, type Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_NESTING } from "../limits.ts";
import type { MessageKey } from "../messages.ts";
import type { Type } from "../types.ts";

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

export const STORAGE_CLASSES = words("typedef extern static auto register");
export const BASIC_TYPES = words("void char short int long float double signed unsigned");
export const MODIFIERS = words("const volatile near far huge cdecl pascal interrupt _cs _ds _es _ss");
export const KEYWORDS: ReadonlySet<string> = new Set([
  ...STORAGE_CLASSES,
  ...BASIC_TYPES,
  ...MODIFIERS,
  ...words("struct union enum sizeof if else while do for switch case default break continue return goto"),
]);
/** These are good names in C, so they count as C++ only where they are not declared. */
export const CPP_WORDS = words(
  "class template namespace using public private protected virtual inline operator new delete cout cin cerr endl",
);

export type Meaning = { readonly token: Token } & (
  | { kind: "object"; entity: Entity; type: Type; implicit?: boolean }
  | { kind: "typedef"; type: Type }
  | { kind: "constant"; value: number }
);

interface Scope {
  names: Map<string, Meaning>;
  tags: Map<string, { type: Type; token: Token }>;
}

/** What all the source files of a program add to. */
export class Globals {
  /** Functions, and variables and strings that last for the whole run. */
  readonly entities: Entity[] = [];
  /** How many source files have been read. */
  units = 0;
  readonly #externals = new Map<string, Entity>();

  add(name: string, type: Type, token: Token): Entity {
    const entity = newEntity(name, type, token, false);
    this.entities.push(entity);
    return entity;
  }

  /** A variable may have the name of a library function that another file calls, so the two kinds are kept apart. */
  external(token: Token, type: Type): Entity {
    const key = type.kind === "function" ? `${token.text}()` : token.text;
    const entity = this.#externals.get(key) ?? this.add(token.text, type, token);
    this.#externals.set(key, entity);
    return entity;
  }
}

/** The function whose body is being read. */
export interface Enclosing {
  returns: Type;
  rest: Entity;
  locals: Entity[];
  labels: Map<string, Label>;
  loops: number;
  switches: { type: Type; cases: Map<number | undefined, Label> }[];
}

export class Parser {
  readonly reporter: Reporter;
  readonly globals: Globals;
  readonly codePage: CodePage;
  readonly scopes: Scope[] = [{ names: new Map(), tags: new Map() }];
  enclosing: Enclosing | undefined;
  position = 0;
  readonly #tokens: readonly Token[];
  #depth = 0;

  constructor(tokens: readonly Token[], reporter: Reporter, globals: Globals, codePage: CodePage) {
    this.#tokens = tokens;
    this.reporter = reporter;
    this.globals = globals;
    this.codePage = codePage;
  }

  get token(): Token {
    return this.peek(0);
  }

  get scope(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  get ended(): boolean {
    return this.token.kind === "end";
  }

  peek(ahead: number): Token {
    return this.#tokens[Math.max(0, Math.min(this.position + ahead, this.#tokens.length - 1))];
  }

  next(): Token {
    const { token } = this;
    if (token.kind !== "end") this.position++;
    return token;
  }

  at(text: string): boolean {
    return this.token.text === text;
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.position++;
    return true;
  }

  /** What is missing at the end of a line is reported there, and not at the start of the next. */
  expect(text: string): Token {
    if (this.at(text)) return this.next();
    const [previous, { token }] = [this.peek(-1), this];
    if (this.ended || this.at("::")) this.unexpected("expected");
    const afterPrevious = { ...previous, offset: previous.offset + previous.length, length: 1 };
    const at = previous.line < token.line && previous.source === token.source ? afterPrevious : token;
    if (text !== ";" || at === token) fail(at, "expected", `'${text}'`, `'${token.text}'`);
    this.reporter.error(at, "expected", "';'", `'${token.text}'`);
    return previous;
  }

  unexpected(key: MessageKey): never {
    const { token } = this;
    if (this.ended) giveUp(token, "earlyEnd");
    return this.at("::") ? giveUp(token, "cPlusPlus", "::") : fail(token, key, `'${token.text}'`);
  }

  isName(token: Token = this.token): boolean {
    return token.kind === "name" && !KEYWORDS.has(token.text);
  }

  name(): Token {
    return this.isName() ? this.next() : this.unexpected("expectedName");
  }

  lookup(name: string): Meaning | undefined {
    return this.scopes.findLast(({ names }) => names.has(name))?.names.get(name);
  }

  lookupTag(name: string): Type | undefined {
    return this.scopes.findLast(({ tags }) => tags.has(name))?.tags.get(name)?.type;
  }

  /** What the name already means in the innermost scope. A program may reuse any name of the library's headers. */
  clash(name: Token): Meaning | undefined {
    const earlier = this.scope.names.get(name.text);
    return earlier?.token.source.system ? undefined : earlier;
  }

  /** A header that comes after the program's own declaration of a name leaves that in force. */
  declare(meaning: Meaning): void {
    const { token } = meaning;
    if (!token.source.system || !this.clash(token)) this.scope.names.set(token.text, meaning);
  }

  /** Every rule that can contain itself goes through here, which bounds the parser's own stack. */
  nested<Result>(rule: () => Result): Result {
    if (this.#depth >= MAX_NESTING) giveUp(this.token, "nesting", MAX_NESTING);
    this.#depth++;
    try {
      return rule();
    } finally {
      this.#depth--;
    }
  }

  scoped<Result>(rule: () => Result): Result {
    this.scopes.push({ names: new Map(), tags: new Map() });
    try {
      return rule();
    } finally {
      this.scopes.pop();
    }
  }

  /** Runs a rule. After an error in it, moves to the end of the statement or declaration that it began. */
  recovering(rule: () => void): void {
    const start = this.position;
    if (this.reporter.attempt(rule)) return;
    const failedAt = this.position;
    this.position = start;
    for (let braces = 0, inFor = 0; !this.ended; ) {
      if (this.at("}") && braces === 0 && this.position > start) return;
      const { text } = this.next();
      if (text === "for" && braces === 0) inFor = 2;
      if (text === "{") braces++;
      if (text === "}") braces--;
      const ends = braces <= 0 && (text === "}" || (text === ";" && inFor-- <= 0));
      if (ends && this.position >= failedAt && !this.at("else") && !this.at(";")) return;
    }
  }
}
