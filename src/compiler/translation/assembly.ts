/**
 * From inline assembly to the form. An instruction becomes a statement or two on the registers, which `_AX` and the
 * BIOS use too. What sets flags is done by `runtime/cpu/`.
 */
import type { MemoryModel } from "../../runtime/model.ts";
import type { Block, Statement, Value, Variable } from "../form/code.ts";
import {
  binary,
  checkStack,
  convert,
  evaluate,
  literal,
  machine,
  memory,
  not,
  noteSite,
  noteStackPointer,
  number,
  perform,
  plus,
  register,
  runtime,
  SP,
  store,
  temporary,
  when,
} from "../form/make.ts";
import { BOOLEAN, HOST, INT8, INT16, UINT16 } from "../form/value-types.ts";
import type { Entity, Label, StatementOf } from "../tree/ast.ts";
import { CONDITIONS, type Instruction, type MemoryOperand, STRING_INSTRUCTIONS } from "../tree/instruction.ts";
import { type FunctionType, sizeOf } from "../types.ts";
import { OperandPlaces } from "./assembly-operands.ts";

/** In the order in which `pusha` pushes them. */
const ALL_REGISTERS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"];
const AX = register("ax");
const CX = register("cx");
const TOP_OF_STACK = memory("plain", SP, UINT16);

function flag(name: string): Value {
  return runtime(`flags.${name}`, [], BOOLEAN);
}

/** Instructions without operands that are one statement. */
const STATEMENTS: Readonly<Record<string, (() => Statement) | undefined>> = {
  cbw: () => store(AX, register("al", INT8)),
  cwd: () => store(register("dx"), binary(">>", register("ax", INT16), 16)),
  clc: () => perform("flags.setCarry", literal(false)),
  stc: () => perform("flags.setCarry", literal(true)),
  cmc: () => perform("flags.setCarry", not(flag("carry"))),
  cld: () => perform("flags.setDownwards", literal(false)),
  std: () => perform("flags.setDownwards", literal(true)),
  cli: () => store(machine("run.pc.interrupts.enabled"), literal(false)),
  sti: () => store(machine("run.pc.interrupts.enabled"), literal(true)),
  lahf: () => store(register("ah"), runtime("flags.word")),
  sahf: () => store(register("flags"), binary("|", binary("&", register("flags"), 0xff00), register("ah"))),
  hlt: () => perform("run.machine.sleep", number(1)),
};

const DO_NOTHING = ["nop", "wait"];
/** Instructions that are a method of `Decimals`. */
const DECIMAL = "daa das aaa aas aam aad".split(" ");
/** Instructions that are a method of `Alu`, whose result goes into the first operand. */
const COMPUTING = "add adc sub sbb and or xor inc dec neg shl shr sar rol ror rcl rcr".split(" ");
const MAY_FAULT = "div idiv int call push pushf pusha enter bound".split(" ");
/** What `bound` raises for an index outside its limits. */
const BOUND_INTERRUPT = 5;

function signatureOf(entity: Entity | undefined): FunctionType | undefined {
  const type = entity?.type.kind === "pointer" ? entity.type.to : entity?.type;
  return type?.kind === "function" ? type : undefined;
}

function secondInMemory({ operands: [, operand] }: Instruction): MemoryOperand {
  if (operand.kind !== "memory") throw new Error("The parser let through an operand that is not in memory.");
  return operand;
}

/** For one function. */
export class AssemblyTranslator {
  readonly #places: OperandPlaces;
  readonly #isHidden: boolean;
  /** Whether the last that was done with the stack was `pushf`. */
  #hasPushedFlags = false;
  #out: Statement[] = [];

  constructor(variableOf: (entity: Entity) => Variable, model: MemoryModel, isHidden: boolean) {
    this.#places = new OperandPlaces(variableOf, model);
    this.#isHidden = isHidden;
  }

  instruction({ instruction, token }: StatementOf<"asm">, numberOf: (label: Label) => number): Block {
    const { mnemonic, label } = instruction;
    this.#out = MAY_FAULT.includes(mnemonic) && !this.#isHidden ? [noteSite(token)] : [];
    const statement = STATEMENTS[mnemonic];
    if (label) this.#add({ kind: "goto", label: numberOf(label), when: this.#jumpCondition(mnemonic) });
    else if (statement) this.#add(statement());
    else if (DECIMAL.includes(mnemonic)) this.#add(perform(`decimals.${mnemonic}`));
    else if (COMPUTING.includes(mnemonic)) this.#store(instruction, this.#compute(mnemonic, instruction));
    else if (STRING_INSTRUCTIONS.includes(mnemonic)) this.#string(instruction);
    else if (/^(push|pop)/.test(mnemonic)) this.#stack(instruction);
    else if (["int", "in", "out", "call"].includes(mnemonic)) this.#outwards(instruction);
    else if (!DO_NOTHING.includes(mnemonic)) this.#other(instruction);
    return this.#out;
  }

  #add(...statements: Statement[]): void {
    this.#out.push(...statements);
  }

  #hold(value: Value): Value {
    const held = temporary(value.type);
    this.#add(store(held, value));
    return held;
  }

  #operand({ operands, size }: Instruction, at: number): Value {
    return this.#places.of(operands[at], size);
  }

  /** Into the first operand. */
  #store(instruction: Instruction, value: Value): void {
    this.#add(store(this.#operand(instruction, 0), value));
  }

  #compute(method: string, { operands, size }: Instruction): Value {
    return runtime(`alu.${method}`, [...operands.map((each) => this.#places.of(each, size)), number(8 * size)]);
  }

  /** Undefined for a jump that is always made. */
  #jumpCondition(mnemonic: string): Value | undefined {
    if (mnemonic === "jmp") return undefined;
    if (mnemonic === "jcxz") return not(CX);
    const isOpposite = /^(jn|loopn)/.test(mnemonic);
    if (mnemonic.startsWith("loop")) {
      this.#add(store(CX, plus(CX, -1)));
      const right = isOpposite ? not(flag("zero")) : flag("zero");
      return mnemonic === "loop" ? CX : { kind: "logical", operator: "&&", left: CX, right, type: BOOLEAN };
    }
    const condition = CONDITIONS.get(mnemonic.replace(/^jn?/, "")) ?? "";
    const asked = flag(condition.replace("!", ""));
    return condition.startsWith("!") === isOpposite ? asked : not(asked);
  }

  #other(instruction: Instruction): void {
    const { mnemonic, operands } = instruction;
    const operand = (at: number): Value => this.#operand(instruction, at);
    const last = operands.length - 1;
    switch (mnemonic) {
      case "mov":
        this.#store(instruction, operand(1));
        break;
      case "xchg": {
        // Memory is stored to first, since its address may be made of the other operand.
        const first = operands[1].kind === "memory" ? 1 : 0;
        const kept = this.#hold(operand(first));
        this.#add(store(operand(first), operand(1 - first)), store(operand(1 - first), kept));
        break;
      }
      case "not":
        this.#store(instruction, { kind: "unary", operator: "~", operand: operand(0), type: HOST });
        break;
      case "sal":
        this.#store(instruction, this.#compute("shl", instruction));
        break;
      case "cmp":
      case "test":
        this.#add(evaluate(this.#compute(mnemonic === "cmp" ? "sub" : "and", instruction)));
        break;
      case "mul":
      case "imul":
      case "div":
      case "idiv":
        if (operands.length === 1) this.#add(evaluate(this.#compute(mnemonic, instruction)));
        else this.#store(instruction, runtime("alu.imulWords", [operand(last - 1), operand(last)]));
        break;
      case "lea":
        this.#store(instruction, this.#places.offsetOf(secondInMemory(instruction)));
        break;
      case "lds":
      case "les": {
        const pointer = this.#hold(this.#places.of(operands[1], 4));
        this.#store(instruction, pointer);
        this.#add(store(register(mnemonic.slice(1)), binary(">>>", pointer, 16)));
        break;
      }
      case "enter":
        this.#push(register("bp"));
        this.#add(store(register("bp"), register("sp")), store(SP, binary("-", SP, operand(0))), noteStackPointer());
        break;
      case "leave":
        this.#add(store(register("sp"), register("bp")));
        this.#add(store(register("bp"), this.#pop()));
        break;
      case "bound":
        this.#bound(this.#hold(this.#places.of(operands[1], 4)), this.#hold(convert(operand(0), INT16)));
        break;
      case "xlat":
      case "xlatb": {
        const offset = binary("+", register("bx"), register("al"));
        this.#add(store(register("al"), this.#places.at(this.#sourceSegment(instruction), offset, 1)));
        break;
      }
      default:
        throw new Error("The parser let through an instruction that has no translation.");
    }
  }

  /** `limits` has the lowest index in its low word, and the highest in its high word. */
  #bound(limits: Value, index: Value): void {
    const left = binary("<", index, convert(limits, INT16), BOOLEAN);
    const right = binary(">", index, binary(">>", limits, 16), BOOLEAN);
    const isOutside: Value = { kind: "logical", operator: "||", left, right, type: BOOLEAN };
    this.#add(when(isOutside, [perform("bus.interrupt", number(BOUND_INTERRUPT))]));
  }

  /** The operands of a string instruction say no more than its size, and where its source is. */
  #sourceSegment({ mnemonic, operands }: Instruction): Value {
    const source = operands.at(mnemonic === "movs" ? 1 : 0);
    return source?.kind === "memory" ? this.#places.segmentOf(source) : register("ds");
  }

  #string(instruction: Instruction): void {
    const { mnemonic, size, repeat } = instruction;
    const details = [literal(mnemonic), number(size), this.#sourceSegment(instruction)];
    if (repeat) this.#add(perform("strings.repeat", ...details, literal(repeat === "whileEqual")));
    else this.#add(perform("strings.once", ...details));
  }

  #push(value: Value): void {
    const word = this.#hold(value);
    this.#add(store(SP, plus(SP, -2)), checkStack(), noteStackPointer(), store(TOP_OF_STACK, word));
  }

  #pop(): Value {
    const word = this.#hold(TOP_OF_STACK);
    this.#add(store(SP, plus(SP, 2)));
    return word;
  }

  #stack(instruction: Instruction): void {
    const { mnemonic } = instruction;
    this.#hasPushedFlags = mnemonic === "pushf";
    if (mnemonic === "push") this.#push(this.#operand(instruction, 0));
    else if (mnemonic === "pop") this.#store(instruction, this.#pop());
    else if (mnemonic === "pushf") this.#push(runtime("flags.word"));
    else if (mnemonic === "popf") this.#add(perform("flags.setWord", this.#pop()));
    else if (mnemonic === "pusha") {
      const words = ALL_REGISTERS.map((name) => this.#hold(register(name)));
      for (const word of words) this.#push(word);
    } else {
      for (const name of ALL_REGISTERS.toReversed()) {
        const word = this.#pop();
        if (name !== "sp") this.#add(store(register(name), word));
      }
    }
  }

  /** Of a function or through a variable. The arguments are what the program has pushed, and DX:AX is the result. */
  #call(instruction: Instruction): void {
    const [callee] = instruction.operands;
    const returns = signatureOf(callee.kind === "register" ? undefined : callee.entity)?.returns;
    const result = this.#hold(runtime("run.invoke", [this.#operand(instruction, 0), SP]));
    if (!returns || returns.kind === "integer" || returns.kind === "pointer") this.#add(store(AX, result));
    if (returns && sizeOf(returns) === 4) this.#add(store(register("dx"), binary(">>>", result, 16)));
    // `pushf` and a far `call` is how an interrupt's old handler is called, and that takes the flags off again.
    if (instruction.size === 4 && this.#hasPushedFlags) this.#pop();
    this.#hasPushedFlags = false;
  }

  #outwards(instruction: Instruction): void {
    const { mnemonic, operands, size } = instruction;
    // A port's number is a word, whatever the size of what goes through it.
    const word = (at: number): Value => this.#places.of(operands[at], 2);
    if (mnemonic === "int") this.#add(perform("bus.interrupt", word(0)));
    else if (mnemonic === "in") this.#store(instruction, runtime("bus.read", [word(1), number(size)]));
    else if (mnemonic === "out") this.#add(perform("bus.write", word(0), number(size), this.#operand(instruction, 1)));
    else this.#call(instruction);
  }
}
