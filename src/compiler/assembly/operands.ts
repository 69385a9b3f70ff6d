/** The grammar of an instruction's operands, which is Turbo Assembler's. Its own words are in any letter case. */
import { DIVISION_BY_ZERO } from "../../runtime/faults.ts";
import { giveUp } from "../diagnostics.ts";
import { BYTE_REGISTERS, SEGMENT_REGISTERS, WORD_REGISTERS } from "../form/registers.ts";
import type { Token } from "../lexer.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Entity } from "../tree/ast.ts";
import type { Operand } from "../tree/instruction.ts";
import type { Member, Type } from "../types.ts";
import { BAD_NUMBER, NO_MEMBER, refuse, UNDECLARED, UNEXPECTED, UNFINISHED, WIDE_REGISTER } from "./refusals.ts";
import { constant, numberOf, operandOf, sum, type Term } from "./terms.ts";

/** What the C around the assembly has declared. */
export interface Names {
  /** A variable or function, the value of a constant, or undefined. */
  lookup(name: Token): Entity | number | undefined;
  /** For `[bx].name`: that member of whichever struct has one. */
  member(name: string): Member | undefined;
}

const REGISTERS = [...WORD_REGISTERS, ...BYTE_REGISTERS, ...SEGMENT_REGISTERS];
const SIZES: ReadonlyMap<string, number> = new Map(Object.entries({ byte: 1, word: 2, dword: 4 }));
const RADIXES: ReadonlyMap<string, number> = new Map(Object.entries({ h: 16, d: 10, o: 8, q: 8, b: 2 }));

type Operation = (a: number, b: number) => number;

const PRODUCTS: ReadonlyMap<string, Operation> = new Map(
  Object.entries<Operation>({
    "*": Math.imul,
    "/": (a, b) => Math.trunc(a / b),
    mod: (a, b) => a % b,
    shl: (a, b) => a << b,
    shr: (a, b) => a >>> b,
  }),
);
const MASKS: ReadonlyMap<string, Operation> = new Map(
  Object.entries<Operation>({ and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b }),
);

/** 0x1B, 1Bh, 11011b, 33o or 27. */
function numberIn(token: Token): number {
  const text = token.text.toLowerCase().replace(/^0x(.*?)[ul]*$/, "$1h");
  const suffixed = RADIXES.get(text.slice(-1));
  const radix = suffixed ?? 10;
  const digits = suffixed ? text.slice(0, -1) : text.replace(/[ul]+$/, "");
  const isValid = digits !== "" && [...digits].every((digit) => Number.parseInt(digit, 36) < radix);
  return isValid ? Number.parseInt(digits, radix) : refuse(token, BAD_NUMBER, token.text);
}

/** 'A', or 'AB' for a word with the first letter in its high byte. */
function charactersIn(token: Token): number {
  const text = token.text.slice(1, -1);
  if (!/^[ -~]{1,2}$/.test(text)) refuse(token, BAD_NUMBER, token.text);
  return [...text].reduce((word, letter) => (word << 8) | letter.charCodeAt(0), 0);
}

function memberOf(type: Type | undefined, name: string): Member | undefined {
  if (type?.kind === "array") return memberOf(type.of, name);
  return type?.kind === "struct" ? type.members?.get(name) : undefined;
}

/** Reads the tokens of one instruction. */
export class OperandReader {
  readonly #tokens: readonly Token[];
  readonly #names: Names;
  #position = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], names: Names) {
    this.#tokens = tokens;
    this.#names = names;
  }

  get ended(): boolean {
    return this.#position >= this.#tokens.length;
  }

  /** In lower case; empty past the end. */
  word(ahead = 0): string {
    return this.#tokens[this.#position + ahead]?.text.toLowerCase() ?? "";
  }

  next(): Token {
    if (this.ended) refuse(this.#tokens[this.#tokens.length - 1], UNFINISHED);
    this.#position++;
    return this.#tokens[this.#position - 1];
  }

  accept(word: string): boolean {
    if (this.word() !== word) return false;
    this.#position++;
    return true;
  }

  /** operands = [ expression { "," expression } ], up to the end */
  operands(): Operand[] {
    const operands: Operand[] = [];
    while (!this.ended) {
      if (operands.length > 0) this.#expect(",");
      const start = this.#position;
      const term = this.#expression();
      operands.push(operandOf(term, this.#tokens[start]));
    }
    return operands;
  }

  #expect(word: string): void {
    const token = this.next();
    if (token.text !== word) refuse(token, UNEXPECTED, token.text);
  }

  /** Operators of one rank that need plain numbers. */
  #chain(operations: ReadonlyMap<string, Operation>, readPart: () => Term): Term {
    let term = readPart();
    for (let operation = operations.get(this.word()); operation; operation = operations.get(this.word())) {
      const operator = this.next();
      const result = operation(numberOf(term, operator), numberOf(readPart(), operator));
      if (!Number.isFinite(result)) refuse(operator, DIVISION_BY_ZERO);
      term = constant(result);
    }
    return term;
  }

  /** expression = sum { ( "and" | "or" | "xor" ) sum } */
  #expression(): Term {
    return this.#chain(MASKS, () => this.#sum());
  }

  /** sum = product { ( "+" | "-" ) product };  product = prefixed { ( "*" | "/" | "mod" | "shl" | "shr" ) prefixed } */
  #sum(): Term {
    const readProduct = (): Term => this.#chain(PRODUCTS, () => this.#nested());
    let term = readProduct();
    while (this.word() === "+" || this.word() === "-") {
      const operator = this.next();
      const next = readProduct();
      term = sum(term, operator.text === "+" ? next : constant(-numberOf(next, operator)), operator);
    }
    return term;
  }

  #nested(): Term {
    if (this.#depth >= MAX_NESTING) giveUp(this.next(), "nesting", MAX_NESTING);
    this.#depth++;
    const term = this.#prefixed();
    this.#depth--;
    return term;
  }

  /** prefixed = ( size "ptr" | segment ":" | "offset" | "seg" | "+" | "not" ) prefixed | suffixed */
  #prefixed(): Term {
    const word = this.word();
    const follower = this.word(1);
    if (follower === "ptr" && (SIZES.has(word) || word === "near" || word === "far")) {
      this.#position += 2;
      return { ...this.#nested(), size: SIZES.get(word) };
    }
    if (follower === ":" && (SEGMENT_REGISTERS.includes(word) || word === "dgroup")) {
      this.#position += 2;
      return word === "dgroup" ? this.#nested() : { ...this.#nested(), segment: word, inMemory: true };
    }
    // A variable may be called `offset` or `seg`; then no name follows it.
    if ((word === "offset" || word === "seg") && /^[a-z_]/.test(follower)) {
      this.#position++;
      return { ...this.#nested(), part: word, inMemory: false };
    }
    if (this.accept("+")) return this.#nested();
    if (word !== "not") return this.#suffixed();
    const operator = this.next();
    return constant(~numberOf(this.#nested(), operator));
  }

  /** suffixed = primary { "[" expression "]" | "." name }. A subscript is added, and counts bytes. */
  #suffixed(): Term {
    let term = this.#primary();
    while (this.word() === "[" || this.word() === ".") {
      const operator = this.next();
      term = operator.text === "[" ? sum(term, this.#bracketed(), operator) : this.#member(term);
    }
    return term;
  }

  #bracketed(): Term {
    const inner = this.#expression();
    this.#expect("]");
    return { ...inner, inMemory: true };
  }

  #member(whole: Term): Term {
    const name = this.next();
    const member =
      memberOf(whole.type, name.text) ?? this.#names.member(name.text) ?? refuse(name, NO_MEMBER, name.text);
    return { ...whole, number: whole.number + member.offset, type: member.type };
  }

  /** primary = "-" primary | number | characters | register | name | "[" expression "]" | "(" expression ")" */
  #primary(): Term {
    const word = this.word();
    const token = this.next();
    if (word === "-") return this.#negated(token);
    if (word === "[") return this.#bracketed();
    if (word === "(") {
      const inner = this.#expression();
      this.#expect(")");
      return inner;
    }
    if (token.kind === "number") return constant(numberIn(token));
    if (token.kind === "character" || token.kind === "string") return constant(charactersIn(token));
    if (token.kind !== "name") refuse(token, UNEXPECTED, token.text);
    return REGISTERS.includes(word) ? { ...constant(0), registers: [word] } : this.#named(token);
  }

  /** In `-2[bp]` the sign belongs to the number alone. */
  #negated(sign: Token): Term {
    const isNumber = /^\d/.test(this.word());
    return constant(-numberOf(isNumber ? this.#primary() : this.#nested(), sign));
  }

  /** To the assembler a C name has an underscore before it, and a program may write that. */
  #named(name: Token): Term {
    const found = this.#names.lookup(name) ?? this.#names.lookup({ ...name, text: name.text.replace(/^_/, "") });
    if (typeof found === "number") return constant(found);
    if (found) return { ...constant(0), entity: found, type: found.type };
    const isWide = /^(e[abcd]x|e[sd]i|e[bs]p|[fg]s)$/i.test(name.text);
    return refuse(name, isWide ? WIDE_REGISTER : UNDECLARED, name.text);
  }
}
