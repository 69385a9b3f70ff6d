/**
 * The C files of a project mostly begin with the same headers, and so with the very same tokens. The declarations there
 * are parsed once, and each file starts from a copy of what they have declared.
 *
 * C++ is parsed for each file, since a class's inline functions and templates are compiled as part of the file.
 */

import { type Diagnostic, FatalError, Reporter } from "../diagnostics.ts";
import { retext, type Token } from "../lexer.ts";
import { classOf } from "../symbols/classes.ts";
import { type Settings, Unit } from "../symbols/context.ts";
import { Globals } from "../symbols/globals.ts";
import type { Scope } from "../symbols/scope.ts";
import type { Entity } from "../tree/ast.ts";
import { translationUnit } from "./declarations.ts";

/** Fewer tokens than this are parsed about as fast as their declarations are copied. */
const WORTH_SHARING = 500;
const MOST_KEPT = 8;

/** How many tokens at a file's start are whole declarations without a value, a body or a pragma. */
export function leadingDeclarations(tokens: readonly Token[], limit: number = tokens.length): number {
  let length = 0;
  let depth = 0;
  for (let at = 0; at < limit; at++) {
    const { kind, text } = tokens[at];
    if (kind === "name" || kind === "number" || kind === "character") continue;
    if (kind !== "punctuator" || (text === "{" && tokens[at - 1]?.text === ")") || (text === "=" && depth === 0)) break;
    if (text === "{") depth++;
    else if (text === "}") depth--;
    else if (text === ";" && depth === 0) length = at + 1;
  }
  return length;
}

function commonLength(a: readonly Token[], b: readonly Token[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function copyScope(from: Scope, to: Scope, copies: ReadonlyMap<Entity, Entity>): void {
  from.names.forEach((meaning, name) => {
    const entity = meaning.kind === "object" && copies.get(meaning.entity);
    to.names.set(name, entity ? { kind: "object", token: meaning.token, entity, type: meaning.type } : meaning);
  });
  from.tags.forEach((meaning, name) => {
    to.tags.set(name, meaning);
  });
}

/** Some tokens, and what they declare. Nothing changes that afterwards: types are shared, and entities are copied. */
export class SharedDeclarations {
  readonly tokens: readonly Token[];
  /** Undefined if they cannot stand by themselves. */
  readonly #unit: Unit | undefined;
  readonly #warnings: readonly Diagnostic[];
  /** The structs that they name and do not define. */
  readonly #openTags = new Set<string>();

  constructor(tokens: readonly Token[], settings: Settings) {
    const reporter = new Reporter();
    const end = retext(tokens[tokens.length - 1], "end", "");
    const unit = new Unit([...tokens, end], { ...settings, reporter }, new Globals());
    let isWhole = true;
    try {
      translationUnit(unit);
    } catch (error) {
      if (!(error instanceof FatalError)) throw error;
      isWhole = false;
    }
    this.tokens = tokens;
    this.#unit = isWhole && reporter.errors === 0 && unit.globals.references.size === 0 ? unit : undefined;
    this.#warnings = reporter.diagnostics;
    for (const [name, { type }] of [...unit.library.tags, ...unit.file.tags]) {
      if (classOf(type)?.isOpened === false) this.#openTags.add(name);
    }
  }

  /** Whether a file that begins with these tokens can start from them. To define an open struct would change it. */
  serves(tokens: readonly Token[]): boolean {
    if (!this.#unit) return false;
    const definesOpenTag = (token: Token, at: number): boolean =>
      at >= this.tokens.length && token.text === "{" && this.#openTags.has(tokens[at - 1].text);
    return this.#openTags.size === 0 || !tokens.some(definesOpenTag);
  }

  /** Gives a unit that has the tokens after these all that they declare. */
  copyInto({ library, file, globals, settings }: Unit): void {
    if (!this.#unit) return;
    const copies = globals.copyFrom(this.#unit.globals);
    copyScope(this.#unit.library, library, copies);
    copyScope(this.#unit.file, file, copies);
    settings.reporter.adopt(this.#warnings);
  }
}

/** For compilations that all have the same settings. */
export class SharedStarts {
  /** The last used first. */
  #kept: SharedDeclarations[] = [];

  /** What a file can start from. `others` are files that are about to be compiled too, or have just been. */
  find(
    tokens: readonly Token[],
    others: readonly (readonly Token[])[],
    settings: Settings,
  ): SharedDeclarations | undefined {
    const fitting = this.#kept.filter((each) => commonLength(each.tokens, tokens) === each.tokens.length);
    let best = fitting.sort((a, b) => b.tokens.length - a.tokens.length).at(0);
    const needed = (best?.tokens.length ?? 0) + WORTH_SHARING;
    const promising = others.filter((other) => other[needed - 1] === tokens[needed - 1]);
    const common = Math.max(0, ...promising.map((other) => commonLength(other, tokens)));
    const length = common >= needed ? leadingDeclarations(tokens, common) : 0;
    if (length >= needed) best = new SharedDeclarations(tokens.slice(0, length), settings);
    if (best) this.#kept = [best, ...this.#kept.filter((each) => each !== best)].slice(0, MOST_KEPT);
    return best?.serves(tokens) ? best : undefined;
  }
}
