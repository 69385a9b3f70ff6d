/** The preprocessor: from one source file and all that it includes to the tokens that the parser reads. */

import { fail, giveUp, type Reporter, type SourceFile } from "../diagnostics.ts";
import { PRELUDE } from "../headers.ts";
import { reportStray, type Token, tokenize } from "../lexer.ts";
import { MAX_INCLUDE_DEPTH } from "../limits.ts";
import { conditionOf } from "../parser/expressions.ts";
import { KEYWORDS } from "../parser/parser.ts";
import type { Files } from "./files.ts";
import { Macros, quote, retext, spell } from "./macros.ts";

interface Conditional {
  opener: Token;
  /** Whether the present branch is compiled, and whether no later one may be. */
  active: boolean;
  settled: boolean;
}

class Preprocessor {
  readonly output: Token[] = [];
  readonly #macros = new Macros();
  readonly #files: Files;
  readonly #reporter: Reporter;
  readonly #systemHeaders = new Set<string>();
  /** What #line has made of `__LINE__` and `__FILE__`. Errors keep to the true place. */
  readonly #renumbered = new Map<SourceFile, { shift: number; name?: string }>();

  constructor(files: Files, reporter: Reporter) {
    this.#files = files;
    this.#reporter = reporter;
    this.#macros.table.set("__LINE__", {
      body: (use) => [retext(use, "number", String(use.line + (this.#renumbered.get(use.source)?.shift ?? 0)))],
    });
    this.#macros.table.set("__FILE__", {
      body: (use) => [retext(use, "string", this.#renumbered.get(use.source)?.name ?? quote(use.source.name))],
    });
  }

  file(source: SourceFile, depth: number): void {
    const tokens = tokenize(source);
    const open: Conditional[] = [];
    const isDirective = (at: number): boolean => tokens[at].startsLine && tokens[at].text === "#";
    for (let start = 0, end = 1; start < tokens.length; start = end++) {
      const directive = isDirective(start);
      while (end < tokens.length && !(directive ? tokens[end].startsLine : isDirective(end))) end++;
      const run = tokens.slice(start, end);
      this.#reporter.attempt(() => {
        if (directive && run.length > 1 && this.#conditional(open, run[1], run.slice(2))) return;
        if (open.at(-1)?.active === false) return;
        if (!directive) this.#macros.expand(run, this.output);
        else if (run.length > 1) this.#directive(run[1], run.slice(2), depth);
      });
    }
    for (const { opener } of open) this.#reporter.error(opener, "noEndif", opener.text);
  }

  /** Obeys #if and its kin, which count even in a skipped part. False for any other directive. */
  #conditional(open: Conditional[], word: Token, rest: Token[]): boolean {
    if (!/^(if|ifdef|ifndef|elif|else|endif)$/.test(word.text)) return false;
    if (word.text.startsWith("if")) open.push({ opener: word, active: false, settled: open.at(-1)?.active === false });
    const branch = open.at(-1) ?? fail(word, "noIf", word.text);
    if (word.text === "endif") open.pop();
    else {
      branch.active = false;
      branch.active = !branch.settled && this.#holds(word, rest);
      branch.settled ||= branch.active;
    }
    return true;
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
      token.kind === "name" && !KEYWORDS.has(token.text) ? retext(token, "number", "0") : token;
    return conditionOf([...this.#macros.expand(tokens).map(known), retext(word, "end", "")], this.#reporter);
  }

  #directive(word: Token, rest: Token[], depth: number): void {
    if (word.text === "define") this.#macros.define(nameAfter(word, rest), rest.slice(1));
    else if (word.text === "undef") this.#macros.table.delete(nameAfter(word, rest).text);
    else if (word.text === "include") this.#include(word, rest, depth);
    else if (word.text === "error") giveUp(word, "errorDirective", spell(rest));
    else if (word.text === "line") {
      const [number, name] = this.#macros.expand(rest);
      if (!/^\d{1,9}$/.test(number?.text)) fail(word, "notConstant");
      const shift = Number(number.text) - word.line - 1;
      this.#renumbered.set(word.source, { shift, name: name?.kind === "string" ? name.text : undefined });
    } else if (word.kind === "stray") reportStray(word, this.#reporter);
    else if (word.text !== "pragma") fail(word, "badDirective", word.text);
  }

  #include(word: Token, rest: Token[], depth: number): void {
    const tokens = rest[0]?.kind === "name" ? this.#macros.expand(rest) : rest;
    const [, quoted, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(tokens.map(({ text }) => text).join("")) ?? [];
    if (!quoted && !angled) {
      const stray = tokens.find(({ kind }) => kind === "stray");
      if (stray) reportStray(stray, this.#reporter);
      else this.#reporter.error(word, "badInclude");
      return;
    }
    if (depth >= MAX_INCLUDE_DEPTH) giveUp(word, "includeDepth", MAX_INCLUDE_DEPTH);
    const header = this.#files.header(quoted ?? angled, quoted !== undefined, tokens[0]);
    if (header.system && this.#systemHeaders.has(header.name)) return;
    if (header.system) this.#systemHeaders.add(header.name);
    this.file(header, depth + 1);
  }
}

function nameAfter(word: Token, [name]: (Token | undefined)[]): Token {
  return name?.kind === "name" ? name : fail(name ?? word, "macroName", word.text);
}

/** The last token is of the kind "end". */
export function preprocess(source: SourceFile, files: Files, reporter: Reporter): Token[] {
  const preprocessor = new Preprocessor(files, reporter);
  preprocessor.file({ name: "prelude", text: PRELUDE, system: true }, 0);
  preprocessor.file(source, 0);
  const { output } = preprocessor;
  output.push(retext(output[output.length - 1], "end", ""));
  return output;
}
