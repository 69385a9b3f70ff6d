/** Listens to the parser as it reads one source file, and notes which symbol each name stands for. */
import type { SourceFile } from "../compiler/diagnostics.ts";
import type { Token } from "../compiler/lexer.ts";
import { type Class, classOf } from "../compiler/symbols/classes.ts";
import type { Context } from "../compiler/symbols/context.ts";
import type { NameListener } from "../compiler/symbols/name-listener.ts";
import { fullName, overrides, type Routine, signatureOf } from "../compiler/symbols/routines.ts";
import type { Meaning } from "../compiler/symbols/scope.ts";
import type { Entity, Label } from "../compiler/tree/ast.ts";
import type { Type } from "../compiler/types.ts";
import { detailOf, kindOf, membersOf, routineDetail } from "./members.ts";
import { assumeUnknownTypes, readSkipped, type Skipped } from "./recovery.ts";
import type { MemberChoice, Mention, OutlineEntry, Role, Spot, SymbolKind, UnitNames, UnitSymbol } from "./symbols.ts";

interface Note {
  readonly symbol: UnitSymbol;
  readonly role: Role;
  /** The parser was only looking ahead, or has yet to choose among overloads. */
  readonly isTentative?: boolean;
}

/** Where a token stands in the source. The parser sees one from a macro's body at the place of the macro's use. */
function written(token: Token): Token {
  return token.ancestry?.written ?? token;
}

function linkOf(routine: Routine): string | undefined {
  if (routine.token.source.system) return `library ${fullName(routine)}`;
  if (routine.linkage === "file") return undefined;
  return routine.linkage === "c" && !routine.owner ? `${routine.name}()` : signatureOf(routine);
}

export class Recorder implements NameListener {
  /** The program's own functions of C++, in the order of their declarations. */
  readonly routines = new Set<Routine>();
  /** What may follow the operator that was asked about. */
  members: MemberChoice[] = [];
  readonly #operator: Spot | undefined;
  /** By an entity, a routine or a label, or else by the token that first declared the thing. */
  readonly #symbols = new Map<object, UnitSymbol>();
  readonly #notes = new Map<Token, Note[]>();
  readonly #entities = new Set<Entity>();
  readonly #tags = new Map<Type, Token>();
  readonly #classes = new Set<Class>();
  /** The names that a body or a list of members follows. */
  readonly #definitions = new Set<Token>();
  readonly #outline = new Map<Token, Omit<OutlineEntry, keyof Spot>>();

  constructor(operator?: Spot) {
    this.#operator = operator;
  }

  declared(c: Context, meaning: Meaning): void {
    const { token } = meaning;
    if (token.source.system || meaning.kind === "functions") return;
    if (meaning.kind === "object" && meaning.implicit) return;
    const symbol = this.#symbolOf(meaning);
    const isTag = meaning.kind === "type" && c.scope.nearest(({ tags }) => tags.get(token.text) === meaning);
    if (isTag) this.#tags.set(meaning.type, token);
    const isLinked = meaning.kind === "object" && !meaning.entity.automatic;
    const mayBeDefinedLater = isLinked || meaning.kind === "template" || (isTag && classOf(meaning.type));
    this.#note(token, { symbol, role: mayBeDefinedLater ? "declaration" : "definition" });
    if (c.enclosing) return;
    symbol.isGlobal = !c.scope.owner;
    this.#list(meaning, c.scope.owner !== undefined || meaning.kind === "constant");
  }

  used(token: Token, meaning: Meaning | undefined): void {
    // A type that has only been assumed has no name.
    if (!meaning?.token.text || written(token).source.system) return;
    if (meaning.kind === "functions") {
      for (const routine of meaning.routines) {
        this.#note(token, { symbol: this.#routineSymbol(routine), role: "use", isTentative: true });
      }
      return;
    }
    // After an error the compiler makes up a variable for a name that is not declared.
    if (meaning.kind === "object" && meaning.entity.automatic && !this.#symbols.has(meaning.entity)) return;
    const symbol = this.#symbolOf(meaning);
    // A template's parameter is declared by its first use, as is a member of a union without a name.
    if (meaning.kind !== "object" && !this.#notes.has(meaning.token)) {
      this.#note(meaning.token, { symbol, role: "definition" });
    }
    this.#note(token, { symbol, role: "use", isTentative: meaning.kind === "type" });
  }

  usedType(token: Token, type: Type): void {
    const tag = classOf(type)?.token ?? this.#tags.get(type);
    if (tag) this.#note(token, { symbol: this.#symbol(tag, tag, "type"), role: "use" });
  }

  parameter(token: Token, first: Token = token): void {
    if (!token.source.system) this.#note(token, { symbol: this.#symbol(first, first, "variable"), role: "definition" });
  }

  label(token: Token, label: Label, isPlaced: boolean): void {
    this.#note(token, { symbol: this.#symbol(label, token, "label"), role: isPlaced ? "definition" : "use" });
  }

  declaredRoutine(token: Token, routine: Routine): void {
    if (token.source.system) return;
    this.routines.add(routine);
    const { owner, role } = routine;
    if (owner && (role === "constructor" || role === "destructor")) this.usedType(token, owner);
    else this.#note(token, { symbol: this.#routineSymbol(routine), role: "declaration" });
    const isNested = owner !== undefined && token === routine.token;
    const name = isNested || !owner ? routine.name : `${owner.name}::${routine.name}`;
    if (this.#outline.has(token)) return;
    this.#outline.set(token, { name, kind: "function", detail: routineDetail(routine), isNested, order: token.offset });
  }

  choseRoutine(token: Token, routine: Routine): void {
    if (token.text === routine.name) this.#note(token, { symbol: this.#routineSymbol(routine), role: "use" });
  }

  defining(name: Token): void {
    this.#definitions.add(name);
  }

  openedClass(name: Token, owner: Class): void {
    if (name.source.system) return;
    this.#classes.add(owner);
    if (name.text !== owner.name) return;
    this.#definitions.add(name);
    this.#list({ kind: "type", token: name, type: owner }, owner.outer !== undefined);
  }

  expectsMember(c: Context, operator: Token, owner: Class): void {
    const { source, offset } = written(operator);
    if (offset !== this.#operator?.offset || source.name !== this.#operator.file) return;
    this.members = membersOf(c, owner, operator.text === "::");
  }

  starting(c: Context, position: number): void {
    assumeUnknownTypes(c, position);
  }

  skipped(c: Context, range: Skipped): void {
    readSkipped(c, range);
  }

  /** `own` has the program's files. A name from anywhere else is the library's, or was pasted together. */
  finish(own: ReadonlySet<SourceFile>): Pick<UnitNames, "mentions" | "overrides" | "outline"> {
    this.#declareMembers();
    this.#link();
    const mentions: Mention[] = [];
    for (const [token, notes] of this.#notes) {
      const { source, offset } = written(token);
      for (const { symbol, role } of notes) {
        if (!own.has(source)) symbol.isPasted = true;
        // The name of an operator function stands at the word `operator`.
        else if (source.text.startsWith(symbol.name, offset)) {
          mentions.push({
            file: source.name,
            offset,
            symbol,
            role: this.#definitions.has(token) ? "definition" : role,
          });
        }
      }
    }
    const isListed = (token: Token, kind: SymbolKind): boolean =>
      kind !== "type" || this.#definitions.has(token) || this.#notes.get(token)?.[0].role === "definition";
    const outline = [...this.#outline]
      .filter(([token, { kind }]) => isListed(token, kind))
      .map(([{ source, offset }, entry]) => ({ ...entry, file: source.name, offset }));
    return { mentions, overrides: this.#overrides(), outline };
  }

  #declareMembers(): void {
    for (const meaning of [...this.#classes].flatMap(({ names }) => [...names.values()])) {
      if (meaning.kind !== "field" && meaning.kind !== "object") continue;
      const role = meaning.kind === "field" ? "definition" : "declaration";
      this.#note(meaning.token, { symbol: this.#symbolOf(meaning), role });
      this.#list(meaning, true);
    }
  }

  /** This waits for the end of the file, since a later `static` holds for the declarations before it. */
  #link(): void {
    for (const entity of this.#entities) {
      const symbol = this.#symbols.get(entity);
      if (symbol) symbol.link = entity.key;
      if (entity.defined) this.#definitions.add(entity.token);
    }
    for (const routine of this.routines) this.#routineSymbol(routine).link = linkOf(routine);
  }

  #overrides(): UnitNames["overrides"] {
    return [...this.routines]
      .filter(({ isVirtual, role }) => isVirtual && role === "plain")
      .flatMap((routine) =>
        (routine.owner?.subobjects ?? [])
          .flatMap(({ type }) => type.routines)
          .filter((inherited) => inherited.isVirtual && overrides(routine, inherited))
          .map((inherited) => [this.#routineSymbol(routine), this.#routineSymbol(inherited)] as const),
      );
  }

  #symbol(identity: object, token: Token, kind: SymbolKind): UnitSymbol {
    let symbol = this.#symbols.get(identity);
    if (!symbol) {
      const { text: name, source } = token;
      symbol = { name, kind, isFromLibrary: source.system };
      if (source.system) symbol.link = `library ${source.name} ${token.offset}`;
      this.#symbols.set(identity, symbol);
    }
    return symbol;
  }

  #symbolOf(meaning: Meaning): UnitSymbol {
    if (meaning.kind !== "object") return this.#symbol(meaning.token, meaning.token, kindOf(meaning));
    this.#entities.add(meaning.entity);
    return this.#symbol(meaning.entity, meaning.token, kindOf(meaning));
  }

  #routineSymbol(routine: Routine): UnitSymbol {
    const symbol = this.#symbol(routine, routine.token, "function");
    symbol.isGlobal = !routine.owner;
    symbol.link ??= linkOf(routine);
    return symbol;
  }

  /** A template's token is read once for each instance, and may mean something else each time. */
  #note(token: Token, note: Note): void {
    if (written(token).source.system) return;
    const earlier = this.#notes.get(token) ?? [];
    const kept = note.isTentative ? earlier : earlier.filter(({ isTentative }) => !isTentative);
    this.#notes.set(token, kept.some(({ symbol }) => symbol === note.symbol) ? kept : [...kept, note]);
  }

  #list(meaning: Meaning, isNested: boolean): void {
    const { token } = meaning;
    if (this.#outline.has(token)) return;
    const named = meaning.kind === "type" ? classOf(meaning.type) : undefined;
    const start = named?.name === "" && named.token.source === token.source ? named.token : token;
    const entry = { name: token.text, kind: kindOf(meaning), detail: detailOf(meaning) };
    this.#outline.set(token, { ...entry, isNested, order: start.offset });
  }
}
