/** The preprocessor: from one source file and all that it includes to the tokens that the parser reads. */

import { FatalError, fail, giveUp, type Place, type SourceFile, startOf } from "../diagnostics.ts";
import { retext, type Token, tokenize } from "../lexer.ts";
import { MAX_INCLUDE_DEPTH, MAX_TOTAL_BYTES } from "../limits.ts";
import { constant } from "../parser/expressions.ts";
import { C_KEYWORDS } from "../parser/keywords.ts";
import { Parser } from "../parser/parser.ts";
import { type Settings, Unit } from "../symbols/context.ts";
import { Globals } from "../symbols/globals.ts";
import { costOf, type Files, type Inclusion, refuseTooLarge } from "./files.ts";
import { Macros, spell } from "./macros.ts";
import type { Recording, Recordings } from "./recordings.ts";
import { refuseLineNumbers, reportStray } from "./strays.ts";
import { Table } from "./tables.ts";

interface Conditional {
  opener: Token;
  /** Whether the present branch is compiled, and whether no later one may be. */
  active: boolean;
  settled: boolean;
}

export interface Preprocessed {
  /** The last is of the kind "end". */
  readonly tokens: readonly Token[];
  /** As they stand at the end. */
  readonly macros: Macros;
  readonly inclusions: readonly Inclusion[];
}

/** A header is cut into tokens once, even where its macros differ from one inclusion to the next. */
const headerRuns = new WeakMap<SourceFile, Token[][]>();

function isDirective({ startsLine, text }: Token): boolean {
  return startsLine && text === "#";
}

/** A run is one directive, or all the text between two. */
function runsOf(source: SourceFile, nestsComments: boolean): Token[][] {
  const tokens = tokenize(source, nestsComments && !source.system);
  refuseLineNumbers(tokens);
  const runs: Token[][] = [];
  let start = 0;
  for (let at = 1; at <= tokens.length; at++) {
    const isEnd =
      at === tokens.length || (tokens[at].startsLine && (isDirective(tokens[at]) || isDirective(tokens[start])));
    if (!isEnd) continue;
    runs.push(tokens.slice(start, at));
    start = at;
  }
  return runs;
}

/** A directive's name has only letters, so `#ifndef_GAME_H` and `#if1` need no space. */
function withWordApart(tokens: Token[]): Token[] {
  const parts = /^([a-z]+)([_\d]\w*)$/.exec(tokens[0]?.text ?? "");
  if (!parts) return tokens;
  const [first, ...rest] = tokens;
  const [, word, tail] = parts;
  const operand = retext(first, /^\d/.test(tail) ? "number" : "name", tail);
  return [retext(first, "name", word), operand, ...rest];
}

/** A header's name is read from the source's own text, where `//` starts no comment. A macro may give it too. */
function writtenName(tokens: readonly Token[]): string {
  const [first] = tokens;
  if (first?.text !== "<" || first.ancestry) return tokens.map(({ text }) => text).join("");
  const { text } = first.source;
  const lineEnd = text.indexOf("\n", first.offset);
  return text.slice(first.offset, lineEnd < 0 ? undefined : lineEnd);
}

/** Turbo C reads the condition of an #if as any other expression, so it is 16 bits wide and knows `sizeof`. */
function isTrue(tokens: readonly Token[], settings: Settings): boolean {
  const p = new Parser(new Unit(tokens, { ...settings, review: undefined, isCpp: false }, new Globals()));
  try {
    return constant(p) !== 0;
  } catch (error) {
    if (error instanceof FatalError && p.ended) fail(p.token, "notConstant");
    throw error;
  }
}

class Preprocessor {
  output: Token[] = [];
  readonly inclusions: Inclusion[] = [];
  readonly macros: Macros;
  readonly #files: Files;
  readonly #recordings: Recordings;
  readonly #settings: Settings;
  /** Those that have been included. */
  readonly #systemHeaders = new Table<true>();
  /** All that a header can look at or change. */
  readonly #tables: readonly Table<unknown>[];
  #bytesIncluded = 0;
  /** The greatest depth that has been reached within the header at hand. */
  #deepest = 0;

  constructor(files: Files, recordings: Recordings, settings: Settings) {
    this.macros = new Macros(settings.rules, settings.listener !== undefined);
    this.#files = files;
    this.#recordings = recordings;
    this.#settings = settings;
    this.#tables = [this.macros.table, this.macros.libraryTable, this.macros.renumbered, this.#systemHeaders];
  }

  read(runs: readonly Token[][], depth: number): void {
    const { reporter } = this.#settings;
    const open: Conditional[] = [];
    for (const run of runs) reporter.attempt(() => this.#run(run, open, depth));
    for (const { opener } of open) reporter.error(opener, "noEndif", opener.text);
  }

  header(header: SourceFile, depth: number, at: Place): void {
    const recording = this.#recordings.of(header).find((each) => this.#fits(each, depth));
    if (recording) this.#repeat(recording, depth, at);
    else this.#record(header, depth);
  }

  #fits({ uses, inclusions, height }: Recording, depth: number): boolean {
    const findsTheSame = depth + height <= MAX_INCLUDE_DEPTH && this.#tables.every((table, at) => table.fits(uses[at]));
    return findsTheSame && this.#files.areUnchanged(inclusions, this.#settings.isCpp);
  }

  #repeat({ uses, inclusions, tokens, produced, height }: Recording, depth: number, at: Place): void {
    for (const [index, table] of this.#tables.entries()) table.repeat(uses[index]);
    for (const inclusion of inclusions) this.#note(inclusion);
    this.output = this.output.concat(tokens);
    this.macros.charge(at, produced);
    this.#deepest = Math.max(this.#deepest, depth + height);
  }

  #record(header: SourceFile, depth: number): void {
    const { reporter, switches } = this.#settings;
    const runs = headerRuns.get(header) ?? runsOf(header, switches.nestedComments);
    headerRuns.set(header, runs);
    const { inclusions, macros } = this;
    const before = {
      tokens: this.output.length,
      inclusions: inclusions.length,
      produced: macros.produced,
      messages: reporter.errors + reporter.warnings,
    };
    const deepestOutside = this.#deepest;
    this.#deepest = depth;
    for (const table of this.#tables) table.startHeader();
    this.read(runs, depth);
    const recording = {
      uses: this.#tables.map((table) => table.endHeader()),
      inclusions: inclusions.slice(before.inclusions),
      tokens: this.output.slice(before.tokens),
      produced: macros.produced - before.produced,
      height: this.#deepest - depth,
    };
    this.#deepest = Math.max(this.#deepest, deepestOutside);
    // A header that there is something to say about is read each time, so that it is said each time.
    if (reporter.errors + reporter.warnings === before.messages) this.#recordings.keep(header, recording);
  }

  #note(inclusion: Inclusion): void {
    const { header, at } = inclusion;
    this.inclusions.push(inclusion);
    this.#settings.review?.includes(header, inclusion.path, at);
    if (!header.system) this.#bytesIncluded += costOf(header.text.length);
    if (this.#bytesIncluded > MAX_TOTAL_BYTES) refuseTooLarge(at, header.name);
  }

  #run(run: Token[], open: Conditional[], depth: number): void {
    const isActive = open.at(-1)?.active ?? true;
    if (!isDirective(run[0])) {
      if (isActive) this.macros.expand(run, this.output);
      return;
    }
    const rest = withWordApart(run.slice(1));
    const word = rest.shift();
    if (!word) return;
    if (/^(if|ifdef|ifndef|elif|else|endif)$/.test(word.text)) this.#conditional(open, word, rest);
    else if (isActive) this.#directive(word, rest, depth);
  }

  /** Obeys #if and its kin, which count even in a skipped part. */
  #conditional(open: Conditional[], word: Token, rest: Token[]): void {
    if (word.text.startsWith("if")) open.push({ opener: word, active: false, settled: open.at(-1)?.active === false });
    const branch = open.at(-1) ?? fail(word, "noIf", word.text);
    if (word.text === "endif") open.pop();
    else {
      // It stays so if the condition has an error.
      branch.active = false;
      branch.active = !branch.settled && this.#holds(word, rest);
      branch.settled ||= branch.active;
    }
  }

  #holds(word: Token, rest: Token[]): boolean {
    if (word.text === "else") return true;
    const isDefined = ({ text }: Token): boolean => this.macros.table.get(text) !== undefined;
    if (word.text.endsWith("def")) return isDefined(nameAfter(word, rest)) === (word.text === "ifdef");
    const tokens: Token[] = [];
    for (let at = 0; at < rest.length; at++) {
      const token = rest[at];
      if (token.text === "defined") {
        const bracketed = rest[at + 1]?.text === "(";
        const name = nameAfter(word, [rest[at + (bracketed ? 2 : 1)]]);
        tokens.push(retext(token, "number", isDefined(name) ? "1" : "0"));
        at += bracketed ? 3 : 1;
      } else tokens.push(token);
    }
    const known = (token: Token): Token =>
      token.kind === "name" && !C_KEYWORDS.has(token.text) ? retext(token, "number", "0") : token;
    return isTrue([...this.macros.expand(tokens).map(known), retext(word, "end", "")], this.#settings);
  }

  #directive(word: Token, rest: Token[], depth: number): void {
    if (word.text === "define") this.macros.define(nameAfter(word, rest), rest.slice(1));
    else if (word.text === "undef") this.macros.undefine(nameAfter(word, rest));
    else if (word.text === "include") this.#include(word, rest, depth);
    else if (word.text === "error") giveUp(word, "errorDirective", spell(rest));
    else if (word.text === "line") {
      const [number, name] = this.macros.expand(rest);
      if (!/^\d{1,9}$/.test(number?.text)) fail(word, "notConstant");
      const shift = Number(number.text) - word.line - 1;
      this.macros.renumbered.set(word.source.name, { shift, name: name?.kind === "string" ? name.text : undefined });
    } else if (word.kind === "stray") reportStray(word, this.#settings.reporter);
    else if (word.text === "pragma") this.#pragma(rest);
    else fail(word, "badDirective", word.text);
  }

  #pragma([name, ...rest]: Token[]): void {
    const { reporter } = this.#settings;
    if (name?.text === "option") this.output.push(retext(name, "option", spell(rest)));
    if (name?.text === "startup" || name?.text === "exit") reporter.warn(name, "uncalledByPragma", name.text);
  }

  #include(word: Token, rest: Token[], depth: number): void {
    const tokens = rest[0]?.kind === "name" ? this.macros.expand(rest) : rest;
    const [, quoted, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(writtenName(tokens)) ?? [];
    if (!quoted && !angled) {
      const stray = tokens.find(({ kind }) => kind === "stray");
      if (stray) reportStray(stray, this.#settings.reporter);
      else this.#settings.reporter.error(word, "badInclude");
      return;
    }
    if (depth >= MAX_INCLUDE_DEPTH) giveUp(word, "includeDepth", MAX_INCLUDE_DEPTH);
    const path = quoted ?? angled;
    const [at] = tokens;
    const header = this.#files.header(path, quoted !== undefined, this.#settings.isCpp, at);
    this.#note({ path, quoted: quoted !== undefined, at, header });
    this.#deepest = Math.max(this.#deepest, depth + 1);
    if (header.system && this.#systemHeaders.get(header.name)) return;
    if (header.system) this.#systemHeaders.set(header.name, true);
    this.header(header, depth + 1, at);
  }
}

function nameAfter(word: Token, [name]: (Token | undefined)[]): Token {
  return name?.kind === "name" ? name : fail(name ?? word, "macroName", word.text);
}

export function preprocess(source: SourceFile, files: Files, recordings: Recordings, settings: Settings): Preprocessed {
  const preprocessor = new Preprocessor(files, recordings, settings);
  for (const prelude of recordings.preludes(settings)) preprocessor.header(prelude, 0, startOf(source.name));
  preprocessor.read(runsOf(source, settings.switches.nestedComments), 0);
  const { output: tokens, macros, inclusions } = preprocessor;
  tokens.push(retext(tokens[tokens.length - 1], "end", ""));
  return { tokens, macros, inclusions };
}
