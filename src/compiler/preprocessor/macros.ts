/** Macro definitions and their expansion. */
import type { DialectRules } from "../../program/dialect.ts";
import { CompileError, fail, giveUp, type Place } from "../diagnostics.ts";
import { type Ancestry, retext, type Token, tokenize } from "../lexer.ts";
import { MAX_EXPANSION, MAX_NESTING } from "../limits.ts";
import { Table } from "./tables.ts";

const MAX_GAP = 80;
const CHARACTERS_PER_TOKEN = 8;

interface Macro {
  /** Undefined for a macro without brackets. */
  parameters?: string[];
  body(use: Token, renumbered: Table<Renumbering>): readonly Token[];
}

/** What #line has made of `__LINE__` and `__FILE__`. Errors keep to the true place. */
interface Renumbering {
  readonly shift: number;
  readonly name: string | undefined;
}

const LINE: Macro = {
  body: (use, renumbered) => [retext(use, "number", String(use.line + (renumbered.get(use.source.name)?.shift ?? 0)))],
};
const FILE: Macro = {
  body: (use, renumbered) => [retext(use, "string", renumbered.get(use.source.name)?.name ?? quote(use.source.name))],
};

export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, gap }, at) => (at > 0 ? gap.slice(0, MAX_GAP) + text : text)).join("");
}

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

function withGap(token: Token, gap: string): Token {
  return retext(token, token.kind, token.text, gap.slice(0, MAX_GAP));
}

function descendsFrom(ancestry: Ancestry | undefined, name: string): boolean {
  for (let link = ancestry; link; link = link.outer) if (link.name === name) return true;
  return false;
}

/** parameters = "(" [ name { "," name } ] ")" */
function parameters(name: Token, tokens: readonly Token[]): { names: string[]; rest: Token[] } {
  const close = tokens.findIndex(({ text }) => text === ")");
  const inside = tokens.slice(1, close);
  const alternates = inside.every(({ kind, text }, at) => (at % 2 === 0 ? kind === "name" : text === ","));
  if (close < 0 || !alternates || inside.at(-1)?.text === ",") fail(name, "macroParameters", name.text);
  return { names: inside.filter((_, at) => at % 2 === 0).map(({ text }) => text), rest: tokens.slice(close + 1) };
}

/** Takes a call's arguments off `pending`, whose last token is the opening bracket. */
function takeArguments(use: Token, count: number, pending: Token[]): Token[][] {
  const args: Token[][] = [[]];
  pending.pop();
  let depth = 0;
  for (;;) {
    const token = pending.pop() ?? fail(use, "openMacro", use.text);
    if (token.text === ")" && depth === 0) break;
    if (token.text === "(") depth++;
    if (token.text === ")") depth--;
    if (token.text === "," && depth === 0) args.push([]);
    else args[args.length - 1].push(token);
  }
  const given = count === 0 && args.length === 1 && args[0].length === 0 ? 0 : args.length;
  return given === count ? args : fail(use, "macroArguments", use.text, count, given);
}

function isWholeCall(use: Token, { parameters }: Macro, pending: readonly Token[]): boolean {
  try {
    if (parameters) takeArguments(use, parameters.length, [...pending]);
    return true;
  } catch (error) {
    if (error instanceof CompileError) return false;
    throw error;
  }
}

export class Macros {
  readonly table = new Table<Macro>();
  /** The library's headers are expanded with their own macros only, so that a program's cannot break them. */
  readonly libraryTable = new Table<Macro>();
  /** By the file's name. */
  readonly renumbered = new Table<Renumbering>();
  /** How many tokens the macros have made. */
  produced = 0;
  readonly #rules: DialectRules;

  /** For navigation: each token of a body says where it is written, and a faulty call is left as it stands. */
  readonly #isNavigating: boolean;

  constructor(rules: DialectRules, isNavigating = false) {
    this.#isNavigating = isNavigating;
    this.#rules = rules;
    this.table.set("__LINE__", LINE);
    this.table.set("__FILE__", FILE);
  }

  /** `tokens` is what follows the name on a #define line. */
  define(name: Token, tokens: Token[]): void {
    const hasBrackets = tokens[0]?.text === "(" && tokens[0].offset === name.offset + name.length;
    const { names, rest } = hasBrackets ? parameters(name, tokens) : { names: undefined, rest: tokens };
    const macro = { parameters: names, body: () => rest };
    this.table.set(name.text, macro);
    if (name.source.system) this.libraryTable.set(name.text, macro);
  }

  undefine(name: Token): void {
    this.table.set(name.text, undefined);
    if (name.source.system) this.libraryTable.set(name.text, undefined);
  }

  #macroAt(use: Token, next: Token | undefined): Macro | undefined {
    const macro = (use.source.system ? this.libraryTable : this.table).get(use.text);
    if (!macro || descendsFrom(use.ancestry, use.text)) return undefined;
    return macro.parameters && next?.text !== "(" ? undefined : macro;
  }

  /** Adds the expansion of `tokens` to `output`. */
  expand(tokens: readonly Token[], output: Token[] = [], depth = 0): Token[] {
    const pending = tokens.toReversed();
    for (let use = pending.pop(); use; use = pending.pop()) {
      const macro = use.kind === "name" ? this.#macroAt(use, pending[pending.length - 1]) : undefined;
      if (!macro || (this.#isNavigating && !isWholeCall(use, macro, pending))) {
        output.push(use);
        continue;
      }
      if (Math.max(depth, use.ancestry?.depth ?? 0) >= MAX_NESTING) giveUp(use, "nesting", MAX_NESTING);
      const before = pending.length;
      const args = macro.parameters ? takeArguments(use, macro.parameters.length, pending) : [];
      this.charge(use, before - pending.length);
      const result = this.#substitute(use, macro, args, depth);
      // Turbo C leaves a space after every expansion.
      const next = pending.pop();
      if (next) pending.push(withGap(next, `${result.length === 0 ? use.gap : ""} ${next.gap}`));
      for (const token of result.reverse()) pending.push(token);
    }
    return output;
  }

  charge(use: Place, tokens: number): void {
    this.produced += tokens;
    if (this.produced > MAX_EXPANSION) giveUp(use, "expansion", MAX_EXPANSION);
  }

  /** The body's tokens take the place of the macro's use, so that an error points at the program and not the macro. */
  #substitute(use: Token, macro: Macro, args: Token[][], depth: number): Token[] {
    const ancestry = { name: use.text, depth: (use.ancestry?.depth ?? 0) + 1, outer: use.ancestry };
    const ancestryOf = (written: Token): Ancestry => (this.#isNavigating ? { ...ancestry, written } : ancestry);
    const place = (token: Token): Token => retext(use, token.kind, token.text, token.gap, ancestryOf(token));
    const expanded = args.map((argument) => this.expand(argument, [], depth + 1));
    const body = macro.body(use, this.renumbered);
    // Most macros only name a number.
    if (!macro.parameters && body.length === 1) {
      this.charge(use, 1 + Math.floor(body[0].text.length / CHARACTERS_PER_TOKEN));
      return [retext(use, body[0].kind, body[0].text, use.gap.slice(0, MAX_GAP), ancestryOf(body[0]))];
    }
    const argumentAt = (at: number): Token[] | undefined => {
      const isOperand = body[at - 1]?.text === "#" || body[at - 1]?.text === "##" || body[at + 1]?.text === "##";
      const list = isOperand && !this.#rules.expandsMacroOperands ? args : expanded;
      return list[macro.parameters?.indexOf(body[at]?.text ?? "") ?? -1];
    };
    const result: Token[] = [];
    for (let at = 0; at < body.length; at++) {
      const token = body[at];
      const gap = at === 0 ? use.gap : token.gap;
      const following = argumentAt(at + 1);
      let piece = argumentAt(at) ?? [place(token)];
      if (token.text === "#" && following) {
        piece = [place(retext(token, "string", quote(spell(following))))];
        at++;
      } else if (token.text === "##" && at + 1 < body.length) {
        const [first, ...rest] = following ?? [place(body[at + 1])];
        const left = argumentAt(at - 1)?.length === 0 ? undefined : result.pop();
        const text = `${left?.text ?? ""}${first?.text ?? ""}`.replace(/\/(?=[*/])/, "/ ");
        piece = [...tokenize({ ...use.source, text }).map(place), ...rest];
        at++;
      }
      // Pasting and quoting can make one token ever longer, so its length counts too.
      this.charge(use, piece.length + Math.floor((piece[0]?.text.length ?? 0) / CHARACTERS_PER_TOKEN));
      for (const [index, each] of piece.entries()) result.push(index === 0 ? withGap(each, gap) : each);
    }
    return result;
  }
}
