/** The form as text, for people who work on the compiler. */
import type { Block, FunctionCode, Statement, Value, Variable } from "./code.ts";
import { formatOf, type ValueType } from "./value-types.ts";
import { operandsOf } from "./walk.ts";

function typeText(type: ValueType): string {
  if (type.kind === "pointer") return type.size === 2 ? "near" : "far";
  return formatOf(type).toLowerCase();
}

function nameOf(variable: Variable): string {
  if (variable.name !== "") return variable.name;
  return variable.kind === "local" ? `[frame${variable.offset}]` : `[data of line ${variable.at.line}]`;
}

/** What a value does with its operands. */
function operationOf(value: Value): string {
  switch (value.kind) {
    case "memory":
      return `${value.view} memory${value.bits ? ` bits ${value.bits.shift}+${value.bits.width}` : ""}`;
    case "binary":
      return value.rightFirst ? `${value.operator} right first` : value.operator;
    case "unary":
    case "logical":
      return value.operator;
    case "update":
      return value.postfix ? `postfix ${value.operator}` : value.operator;
    case "offset":
      return `offset ×${value.scale}`;
    case "runtime":
      return value.name;
    case "enter":
      return `${value.entry.sort}${value.entry.number}`;
    default:
      return value.kind;
  }
}

class Listing {
  readonly lines: string[] = [];
  readonly #temporaries = new Map<Value, string>();

  block(block: Block, indent: string): void {
    for (const statement of block) {
      this.lines.push(indent + this.#head(statement));
      const inner = `${indent}  `;
      if (statement.kind === "switch") this.block(statement.body, inner);
      if (statement.kind === "if") this.#parts(statement.yes, "else", statement.no, indent);
      if (statement.kind === "loop") this.#parts(statement.body, "next", statement.next, indent);
    }
  }

  #parts(first: Block, word: string, second: Block, indent: string): void {
    this.block(first, `${indent}  `);
    if (second.length > 0) this.lines.push(indent + word);
    this.block(second, `${indent}  `);
  }

  #head(statement: Statement): string {
    switch (statement.kind) {
      case "line":
        return `line ${statement.at.line}, ${statement.steps} steps`;
      case "evaluate":
        return this.#value(statement.value);
      case "store":
        return `${this.#value(statement.target)} ← ${this.#value(statement.value)}`;
      case "if":
        return `if ${this.#value(statement.test)}`;
      case "loop":
        return statement.turn ? `loop, spending ${statement.turn.steps} a turn` : "loop";
      case "switch": {
        const cases = statement.cases.map(({ value, label }) => `${value ?? "default"} → label ${label}`);
        return `switch ${this.#value(statement.value)}: ${cases.join(", ")}`;
      }
      case "label":
        return `label ${statement.label}:`;
      case "goto":
        return `goto label ${statement.label}${statement.when ? ` when ${this.#value(statement.when)}` : ""}`;
      case "return":
        return statement.value ? `return ${this.#value(statement.value)}` : "return";
      case "spend":
        return `spend ${statement.steps}${statement.ticks ? ", and tick" : ""}`;
      default:
        return statement.kind;
    }
  }

  #value(value: Value): string {
    switch (value.kind) {
      case "number":
      case "literal":
        return String(value.value);
      case "variable":
        return nameOf(value.variable);
      case "address":
        return `&${nameOf(value.variable)}`;
      case "register":
      case "machine":
        return value.name;
      case "site":
        return `site of line ${value.at.line}`;
      case "temporary": {
        const name = this.#temporaries.get(value) ?? `temp${this.#temporaries.size}`;
        this.#temporaries.set(value, name);
        return name;
      }
      default: {
        const operands = value.kind === "let" ? [value.held, ...operandsOf(value)] : operandsOf(value);
        return `${operationOf(value)}.${typeText(value.type)}(${operands.map((each) => this.#value(each)).join(", ")})`;
      }
    }
  }
}

/** An operation is written with its type and then its operands, as in `+.int16(i, 1)`. */
export function listingOf({ name, parameters, returns, prologue, body, epilogue }: FunctionCode): string {
  const listing = new Listing();
  listing.lines.push(`${name}(${parameters.map(nameOf).join(", ")}): ${typeText(returns)}`);
  listing.block([...prologue, ...body], "  ");
  if (epilogue.length > 0) listing.lines.push("finally");
  listing.block(epilogue, "  ");
  return listing.lines.join("\n");
}
