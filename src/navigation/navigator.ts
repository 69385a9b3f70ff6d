/** The questions that the editor asks about a project's code. Every answer is plain data, so that it can leave a worker. */
import { CPP_KEYWORDS } from "../compiler/parser/keywords.ts";
import type { Pair } from "../program/language.ts";
import type { Project } from "../program/project.ts";
import { Refusal } from "../program/refusal.ts";
import type { Edit } from "./edits.ts";
import { type ClangFormat, formatEdits } from "./format.ts";
import { type Occurrence, ProjectIndex, withRole } from "./project-index.ts";
import { Reader, type Texts } from "./reader.ts";
import { type Renaming, renamable, rename } from "./rename.ts";
import type { MemberChoice, OutlineEntry, Span, Spot } from "./symbols.ts";

/** A project as it is at the time of a question. */
export interface Snapshot {
  readonly programs: readonly Project[];
  readonly texts: Texts;
}

export interface References {
  readonly name: string;
  readonly occurrences: readonly Occurrence[];
  /** The places that are spelt the same, and whose meaning is not known. */
  readonly unread: readonly Span[];
}

export type Answer<Value> = { readonly value: Value } | { readonly refusal: Pair };

function answering<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.text };
    throw error;
  }
}

export class Navigator {
  readonly #reader = new Reader();
  #index: ProjectIndex | undefined;

  /**
   * Where the name at a spot is defined, or else declared; from its definition, where it is declared. A name whose meaning
   * is not known leads to all that it might be. Undefined if there is no name.
   */
  definitions(snapshot: Snapshot, spot: Spot): { name: string; spans: Span[] } | undefined {
    const index = this.#indexOf(snapshot);
    const token = index.nameAt(spot);
    if (!token) return undefined;
    const known = index.symbolsAt({ file: spot.file, offset: token.offset });
    const mightBe = index.symbols.filter(
      ({ name, kind, parts }) =>
        name === token.text && (kind !== "variable" || [...parts].some((part) => part.isGlobal)),
    );
    const symbols = known.length > 0 ? known : mightBe;
    const isHere = ({ file, offset }: Spot): boolean => file === spot.file && offset === token.offset;
    const definitions = withRole(symbols, "definition");
    const declarations = withRole(symbols, "declaration");
    const prefersDeclarations = definitions.length === 0 || (definitions.some(isHere) && declarations.length > 0);
    return { name: token.text, spans: prefersDeclarations ? declarations : definitions };
  }

  references(snapshot: Snapshot, spot: Spot): References | undefined {
    const index = this.#indexOf(snapshot);
    const token = index.nameAt(spot);
    if (!token) return undefined;
    const symbols = index.symbolsAt({ file: spot.file, offset: token.offset });
    if (symbols.length === 0 && CPP_KEYWORDS.has(token.text)) return undefined;
    const all = symbols.flatMap(({ occurrences }) => occurrences);
    const once = new Map(all.map((each) => [`${each.offset} ${each.file}`, each]));
    const unread = symbols.length === 1 ? index.unreadOf(symbols[0]) : index.unread(token.text);
    return { name: token.text, occurrences: [...once.values()], unread };
  }

  outline(snapshot: Snapshot, file: string): OutlineEntry[] {
    return this.#indexOf(snapshot).outline(file);
  }

  /** `operator` is where the `.`, `->` or `::` begins. */
  members(snapshot: Snapshot, operator: Spot): MemberChoice[] {
    this.#update(snapshot);
    return this.#reader.membersAfter(operator);
  }

  /** The name at a spot, if it can be changed. */
  nameToRename(snapshot: Snapshot, spot: Spot): Answer<string> {
    return answering(() => renamable(this.#indexOf(snapshot), snapshot.texts, spot).name);
  }

  rename(snapshot: Snapshot, spot: Spot, name: string): Answer<Renaming> {
    const index = this.#indexOf(snapshot);
    this.#index = undefined;
    return answering(() => rename(this.#reader, index, spot, name));
  }

  format(snapshot: Snapshot, file: string, clangFormat: ClangFormat): Answer<Edit[]> {
    this.#update(snapshot);
    const macros = [...snapshot.texts.keys()].flatMap((each) => this.#reader.namesIn(each).macros);
    const options = { macros, nestsComments: this.#reader.nestsComments };
    return answering(() => formatEdits(snapshot.texts.get(file) ?? "", options, clangFormat));
  }

  #update({ programs, texts }: Snapshot): void {
    if (this.#reader.update(programs, texts)) this.#index = undefined;
  }

  #indexOf(snapshot: Snapshot): ProjectIndex {
    this.#update(snapshot);
    this.#index ??= new ProjectIndex(this.#reader);
    return this.#index;
  }
}
