/**
 * Indents by braces, and by the statements that take a body without them. The syntax tree that colours the code is for
 * today's C++, and misreads `main()` with no type, `far`, and other things that Turbo C takes.
 */

/** Strings are matched too, so that a comment is not seen to start inside one. Either may be unfinished. */
const COMMENT_OR_LITERAL = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const TOKENS = /\w+|[(){};:]/g;
const TAKES_A_BODY = /^(if|else|for|while|do|switch)$/;
const CASE_LABEL = /^\s*(case|default)\b/;

/** The line to align with, and how many steps further in. */
export interface Indentation {
  like: string;
  steps: number;
}

/** A brace that is still to be closed, or a statement whose body has not ended. */
interface Opener {
  /** `{`, or a keyword such as `if`. */
  token: string;
  line: string;
  /** In the braces of a `switch`, the line of the latest label. */
  label?: string;
}

/** How the text so far is nested. */
class Nesting {
  readonly #open: Opener[] = [];
  /** The statements that have just ended together, outermost first. An `else` belongs to the innermost `if` of them. */
  #ended: Opener[] = [];
  #parentheses = 0;
  /** The last line that did not begin inside parentheses. */
  #line = "";
  /** Where a statement would start now. */
  #next: Indentation = { like: "", steps: 0 };

  /** `code` is the line without its comments and literals. */
  readLine(line: string, code: string): void {
    if (/^\s*(#|$)/.test(code)) return;
    if (this.#parentheses === 0) this.#line = line;
    this.#next = { like: this.#line, steps: 0 };
    for (const [token] of code.matchAll(TOKENS)) this.#read(token, code);
  }

  indentationOf(line: string): Indentation {
    const innermost = this.#open.at(-1);
    const first = /\w+|\S/.exec(line)?.[0];
    if (!innermost || first === "#") return { like: "", steps: 0 };
    const partner = first === "else" ? this.#ended.findLast(isIf) : undefined;
    if (partner) return { like: partner.line, steps: 0 };
    if (first === "}") return { like: this.#open.findLast(isBrace)?.line ?? "", steps: 0 };
    if (this.#parentheses > 0) return { like: this.#line, steps: 1 };
    if (innermost.token !== "{") return { like: innermost.line, steps: first === "{" ? 0 : 1 };
    if (innermost.label && (first === "{" ? this.#line === innermost.label : CASE_LABEL.test(line))) {
      return { like: innermost.label, steps: 0 };
    }
    return innermost.label === this.#line ? { like: this.#line, steps: 1 } : this.#next;
  }

  #read(token: string, code: string): void {
    const innermost = this.#open.at(-1);
    const ended = this.#ended;
    this.#ended = [];
    if (token === "else") this.#open.push(...ended.slice(0, Math.max(0, ended.findLastIndex(isIf))));
    if (TAKES_A_BODY.test(token)) this.#open.push({ token, line: this.#line });
    else if (token === "(") this.#parentheses++;
    else if (token === ")") this.#parentheses = Math.max(0, this.#parentheses - 1);
    else if (token === ":" && innermost && CASE_LABEL.test(code)) innermost.label = this.#line;
    else if (token === "{") this.#openBlock();
    else if (token === "}") this.#closeBlock();
    // Only a `for` has semicolons in its parentheses. Elsewhere one was left open by mistake.
    else if (token === ";" && (this.#parentheses === 0 || innermost?.token !== "for")) this.#endStatement();
  }

  #openBlock(): void {
    this.#parentheses = 0;
    this.#open.push({ token: "{", line: this.#line });
    this.#next = { like: this.#line, steps: 1 };
  }

  #closeBlock(): void {
    const brace = this.#open.findLastIndex(isBrace);
    const [opener] = this.#open.splice(Math.max(0, brace));
    this.#next = { like: opener?.line ?? "", steps: 0 };
    this.#endStatement();
  }

  /** A statement also ends each one whose body it is. */
  #endStatement(): void {
    this.#parentheses = 0;
    this.#ended = this.#open.splice(this.#open.findLastIndex(isBrace) + 1);
    if (this.#ended.length > 0) this.#next = { like: this.#ended[0].line, steps: 0 };
  }
}

function isBrace({ token }: Opener): boolean {
  return token === "{";
}

function isIf({ token }: Opener): boolean {
  return token === "if";
}

/** `before` is the text up to the line, and `line` the line itself. */
export function indentationOf(before: string, line: string): Indentation {
  const code = before.replace(COMMENT_OR_LITERAL, (text) => text.replace(/\S/g, " ")).split("\n");
  const nesting = new Nesting();
  for (const [at, each] of before.split("\n").entries()) nesting.readLine(each, code[at]);
  return nesting.indentationOf(line);
}
