/** The preprocessor: from one source file and all that it includes to the tokens that the parser reads. */

import { FatalError, fail, giveUp, type SourceFile } from "../diagnostics.ts";
import { retext, type Token, tokenize } from "../lexer.ts";
import { MAX_INCLUDE_DEPTH } from "../limits.ts";
import { constant } from "../parser/expressions.ts";
import { C_KEYWORDS } from "../parser/keywords.ts";
import { Parser } from "../parser/parser.ts";
import { type Settings, Unit } from "../symbols/context.ts";
import { Globals } from "../symbols/globals.ts";
import type { Files } from "./files.ts";
import { Macros, quote, spell } from "./macros.ts";
import { preludeFor, switchDefinitions } from "./prelude.ts";
import { refuseLineNumbers, reportStray } from "./strays.ts";

interface Conditional {
  opener: Token;
  /** Whether the present branch is compiled, and whether no later one may be. */
  active: boolean;
  settled: boolean;
}

/** The library's headers are cut into tokens once, however many programs are compiled. */
const headerRuns = new WeakMap<SourceFile, Token[][]>();

function isDirective({ startsLine, text }: Token): boolean {
  return startsLine && text === "#";
}

/** A run is one directive, or all the text between two. */
function runsOf(source: SourceFile, nestsComments: boolean): Token[][] {
  const known = headerRuns.get(source);
  if (known) return known;
  const tokens = tokenize(source, nestsComments && !source.system);
  refuseLineNumbers(tokens);
  const runs: Token[][] = [];
  for (const token of tokens) {
    const last = runs.at(-1);
    const goesOn = last && !isDirective(token) && !(token.startsLine && isDirective(last[0]));
    if (goesOn) last.push(token);
    else runs.push([token]);
  }
  if (source.system) headerRuns.set(source, runs);
  return runs;
}

/** A directive's name has only letters, so `#ifndef_GAME_H` and `#if1` need no space. */
function withWordApart(tokens: Token[]): Token[] {
  const [first, ...rest] = tokens;
  const [, word, tail] = /^([a-z]+)([_\d]\w*)$/.exec(first?.text ?? "") ?? [];
  if (!tail) return tokens;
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
  const p = new Parser(new Unit(tokens, { ...settings, isCpp: false }, new Globals()));
  try {
    return constant(p) !== 0;
  } catch (error) {
    if (error instanceof FatalError && p.ended) fail(p.token, "notConstant");
    throw error;
  }
}

class Preprocessor {
  readonly output: Token[] = [];
  readonly #macros: Macros;
  readonly #files: Files;
  readonly #settings: Settings;
  readonly #systemHeaders = new Set<string>();
  /** What #line has made of `__LINE__` and `__FILE__`. Errors keep to the true place. */
  readonly #renumbered = new Map<SourceFile, { shift: number; name?: string }>();

  constructor(files: Files, settings: Settings, macros: Macros) {
    this.#files = files;
    this.#settings = settings;
    this.#macros = macros;
    this.#macros.table.set("__LINE__", {
      body: (use) => [retext(use, "number", String(use.line + (this.#renumbered.get(use.source)?.shift ?? 0)))],
    });
    this.#macros.table.set("__FILE__", {
      body: (use) => [retext(use, "string", this.#renumbered.get(use.source)?.name ?? quote(use.source.name))],
    });
  }

  file(source: SourceFile, depth: number): void {
    const { reporter, switches } = this.#settings;
    const open: Conditional[] = [];
    for (const run of runsOf(source, switches.nestedComments)) reporter.attempt(() => this.#run(run, open, depth));
    for (const { opener } of open) reporter.error(opener, "noEndif", opener.text);
  }

  #run(run: Token[], open: Conditional[], depth: number): void {
    const isActive = open.at(-1)?.active ?? true;
    if (!isDirective(run[0])) {
      if (isActive) this.#macros.expand(run, this.output);
      return;
    }
    const [word, ...rest] = withWordApart(run.slice(1));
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
    const { table } = this.#macros;
    if (word.text.endsWith("def")) return table.has(nameAfter(word, rest).text) === (word.text === "ifdef");
    const tokens: Token[] = [];
    for (let at = 0; at < rest.length; at++) {
      const token = rest[at];
      if (token.text === "defined") {
        const bracketed = rest[at + 1]?.text === "(";
        const name = nameAfter(word, [rest[at + (bracketed ? 2 : 1)]]);
        tokens.push(retext(token, "number", table.has(name.text) ? "1" : "0"));
        at += bracketed ? 3 : 1;
      } else tokens.push(token);
    }
    const known = (token: Token): Token =>
      token.kind === "name" && !C_KEYWORDS.has(token.text) ? retext(token, "number", "0") : token;
    return isTrue([...this.#macros.expand(tokens).map(known), retext(word, "end", "")], this.#settings);
  }

  #directive(word: Token, rest: Token[], depth: number): void {
    if (word.text === "define") this.#macros.define(nameAfter(word, rest), rest.slice(1));
    else if (word.text === "undef") this.#macros.undefine(nameAfter(word, rest));
    else if (word.text === "include") this.#include(word, rest, depth);
    else if (word.text === "error") giveUp(word, "errorDirective", spell(rest));
    else if (word.text === "line") {
      const [number, name] = this.#macros.expand(rest);
      if (!/^\d{1,9}$/.test(number?.text)) fail(word, "notConstant");
      const shift = Number(number.text) - word.line - 1;
      this.#renumbered.set(word.source, { shift, name: name?.kind === "string" ? name.text : undefined });
    } else if (word.kind === "stray") reportStray(word, this.#settings.reporter);
    else if (word.text !== "pragma") fail(word, "badDirective", word.text);
    else if (rest[0]?.text === "option") this.output.push(retext(word, "option", spell(rest.slice(1))));
  }

  #include(word: Token, rest: Token[], depth: number): void {
    const tokens = rest[0]?.kind === "name" ? this.#macros.expand(rest) : rest;
    const [, quoted, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(writtenName(tokens)) ?? [];
    if (!quoted && !angled) {
      const stray = tokens.find(({ kind }) => kind === "stray");
      if (stray) reportStray(stray, this.#settings.reporter);
      else this.#settings.reporter.error(word, "badInclude");
      return;
    }
    if (depth >= MAX_INCLUDE_DEPTH) giveUp(word, "includeDepth", MAX_INCLUDE_DEPTH);
    const header = this.#files.header(quoted ?? angled, quoted !== undefined, this.#settings.isCpp, tokens[0]);
    if (header.system && this.#systemHeaders.has(header.name)) return;
    if (header.system) this.#systemHeaders.add(header.name);
    this.file(header, depth + 1);
  }
}

function nameAfter(word: Token, [name]: (Token | undefined)[]): Token {
  return name?.kind === "name" ? name : fail(name ?? word, "macroName", word.text);
}

/** The last token is of the kind "end". The file's definitions are left in `macros`. */
export function preprocess(
  source: SourceFile,
  files: Files,
  settings: Settings,
  macros: Macros = new Macros(settings.rules),
): Token[] {
  const preprocessor = new Preprocessor(files, settings, macros);
  preprocessor.file(preludeFor(settings), 0);
  preprocessor.file(switchDefinitions(settings), 0);
  preprocessor.file(source, 0);
  const { output } = preprocessor;
  output.push(retext(output[output.length - 1], "end", ""));
  return output;
}
