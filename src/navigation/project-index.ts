/** Joins what each source file knows into the project's symbols, and says which of them each name stands for. */
import type { Token } from "../compiler/lexer.ts";
import { macroOutline, namesInBodies } from "./macro-names.ts";
import type { Reader } from "./reader.ts";
import type { OutlineEntry, Role, Span, Spot, SymbolKind, UnitNames, UnitSymbol } from "./symbols.ts";

export interface Occurrence extends Span {
  readonly role: Role;
}

export interface ProjectSymbol {
  readonly name: string;
  readonly kind: SymbolKind;
  /** What each source file knows of it. */
  readonly parts: Set<UnitSymbol>;
  readonly occurrences: Occurrence[];
}

/** By their offsets, the symbols that a file's names stand for. One in a macro or a template may stand for several. */
type FileMeanings<Meant> = Map<number, Map<Meant, Role>>;

/** Sets of symbols that have turned out to be one: a union-find. */
class Joins {
  readonly #parents = new Map<UnitSymbol, UnitSymbol>();
  readonly #byKey = new Map<string, UnitSymbol>();

  rootOf(symbol: UnitSymbol): UnitSymbol {
    let root = symbol;
    for (let parent = this.#parents.get(root); parent; parent = this.#parents.get(root)) root = parent;
    if (root !== symbol) this.#parents.set(symbol, root);
    return root;
  }

  join(first: UnitSymbol, second: UnitSymbol): void {
    if (this.rootOf(first) !== this.rootOf(second)) this.#parents.set(this.rootOf(second), this.rootOf(first));
  }

  /** Joins all that are given the same key. */
  joinBy(key: string, symbol: UnitSymbol): void {
    const first = this.#byKey.get(key);
    if (first) this.join(first, symbol);
    else this.#byKey.set(key, symbol);
  }
}

/** Two symbols are one if the same text declares them, if the linker would join them, or if one overrides the other. */
function joinsOf(programs: readonly (readonly UnitNames[])[]): Joins {
  const joins = new Joins();
  for (const [number, units] of programs.entries()) {
    for (const { mentions, overrides } of units) {
      for (const [routine, inherited] of overrides) joins.join(routine, inherited);
      for (const { symbol, role, file, offset } of mentions) {
        if (role !== "use") joins.joinBy(`at ${offset} ${file}`, symbol);
        if (symbol.link) joins.joinBy(`link ${number} ${symbol.link}`, symbol);
      }
    }
  }
  return joins;
}

export class ProjectIndex {
  readonly symbols: readonly ProjectSymbol[];
  readonly errors: number;
  readonly #reader: Reader;
  readonly #units: readonly UnitNames[];
  readonly #meanings = new Map<string, FileMeanings<ProjectSymbol>>();

  constructor(reader: Reader) {
    this.#reader = reader;
    const programs = reader.programs.map((program) => program.sources.map((source) => reader.unit(program, source)));
    this.#units = programs.flat();
    this.errors = this.#units.reduce((sum, { errors }) => sum + errors, 0);
    const joins = joinsOf(programs);
    const byRoot = new Map<UnitSymbol, ProjectSymbol>();
    for (const mention of this.#units.flatMap(({ mentions }) => mentions)) {
      const root = joins.rootOf(mention.symbol);
      const symbol = byRoot.get(root) ?? { name: root.name, kind: root.kind, parts: new Set(), occurrences: [] };
      byRoot.set(root, symbol);
      symbol.parts.add(mention.symbol);
      this.#note(mention, symbol, mention.role);
    }
    this.symbols = [...byRoot.values()];
    this.#noteUnusedMacros();
    this.#listOccurrences();
  }

  /** The name that a spot is in, or is at the end of. */
  nameAt({ file, offset }: Spot): Token | undefined {
    return this.#reader
      .namesIn(file)
      .names.find((name) => name.offset <= offset && offset <= name.offset + name.length);
  }

  symbolsAt({ file, offset }: Spot): ProjectSymbol[] {
    return [...(this.#meanings.get(file)?.get(offset)?.keys() ?? [])];
  }

  /** The places that are spelt so and have no known meaning: under an `#if` that is off, say, or in no program. */
  unread(name: string): Span[] {
    return [...this.#reader.texts.keys()].flatMap((file) =>
      this.#reader
        .namesIn(file)
        .names.filter(({ text, offset }) => text === name && !this.#meanings.get(file)?.has(offset))
        .map(({ offset, length }) => ({ file, offset, length })),
    );
  }

  /** Those of them that might be this symbol. A local one cannot be meant in another file. */
  unreadOf(symbol: ProjectSymbol): Span[] {
    const isLinked = [...symbol.parts].some(({ link }) => link);
    const isLocal = ["variable", "label"].includes(symbol.kind) && !isGlobal(symbol) && !isLinked;
    return this.unread(symbol.name).filter(({ file }) => !isLocal || file === symbol.occurrences[0]?.file);
  }

  outline(file: string): OutlineEntry[] {
    const declared = this.#units.flatMap(({ outline }) => outline.filter((entry) => entry.file === file));
    const all = [...declared, ...macroOutline(this.#reader.namesIn(file))];
    const once = new Map(all.map((entry) => [`${entry.offset} ${entry.name}`, entry]));
    return [...once.values()].sort((a, b) => a.order - b.order);
  }

  #note({ file, offset }: Spot, symbol: ProjectSymbol, role: Role): void {
    const inFile: FileMeanings<ProjectSymbol> = this.#meanings.get(file) ?? new Map();
    this.#meanings.set(file, inFile);
    const here = inFile.get(offset) ?? new Map<ProjectSymbol, Role>();
    inFile.set(offset, here);
    if (role === "definition" || !here.has(symbol)) here.set(symbol, role);
  }

  /** In a macro that nothing uses, a name is taken for the global one, if the project has nothing else of that name. */
  #noteUnusedMacros(): void {
    const only = new Map<string, ProjectSymbol | undefined>();
    for (const symbol of this.symbols) only.set(symbol.name, only.has(symbol.name) ? undefined : symbol);
    for (const file of new Set(this.#units.flatMap(({ texts }) => [...texts.keys()]))) {
      for (const { text, offset } of namesInBodies(this.#reader.namesIn(file))) {
        const symbol = this.#meanings.get(file)?.has(offset) ? undefined : only.get(text);
        if (symbol && isGlobal(symbol)) this.#note({ file, offset }, symbol, "use");
      }
    }
  }

  #listOccurrences(): void {
    for (const file of [...this.#meanings.keys()].sort()) {
      const inFile = this.#meanings.get(file);
      for (const { offset, length } of this.#reader.namesIn(file).names) {
        for (const [symbol, role] of inFile?.get(offset) ?? []) symbol.occurrences.push({ file, offset, length, role });
      }
    }
  }
}

export function isGlobal({ parts }: ProjectSymbol): boolean {
  return [...parts].some((part) => part.isGlobal);
}

export function withRole(symbols: readonly ProjectSymbol[], role: Role): Occurrence[] {
  return symbols.flatMap(({ occurrences }) => occurrences.filter((each) => each.role === role));
}
