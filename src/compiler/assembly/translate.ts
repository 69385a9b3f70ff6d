/**
 * JavaScript for inline assembly. An instruction becomes a statement or two on `cpu`, the registers that `_AX` and the
 * BIOS use too. What sets flags is done by `runtime/cpu/`.
 */
import type { Label, StatementOf } from "../ast.ts";
import type { Frame } from "../codegen/frame.ts";
import { inPlainMemory, registerLocation } from "../codegen/locations.ts";
import { bare, plus } from "../codegen/values.ts";
import { UINT, ULONG } from "../types.ts";
import { writeCall } from "./convention.ts";
import { CONDITIONS, type Instruction, type MemoryOperand, STRING_INSTRUCTIONS } from "./instruction.ts";
import { locationOfOperand, memoryAt, offsetOf, segmentOf } from "./places.ts";

/** In the order in which `pusha` pushes them. */
const ALL_REGISTERS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"];

/** Instructions without operands that are one statement. */
const STATEMENTS: ReadonlyMap<string, string> = new Map([
  ["cbw", "cpu.ax = cpu.al << 24 >> 24 & 0xffff;"],
  ["cwd", "cpu.dx = cpu.ax >= 0x8000 ? 0xffff : 0;"],
  ["clc", "flags.setCarry(false);"],
  ["stc", "flags.setCarry(true);"],
  ["cmc", "flags.setCarry(!flags.carry());"],
  ["cld", "flags.setDownwards(false);"],
  ["std", "flags.setDownwards(true);"],
  ["cli", "run.pc.interrupts.enabled = false;"],
  ["sti", "run.pc.interrupts.enabled = true;"],
  ["lahf", "cpu.ah = flags.word() & 0xff;"],
  ["sahf", "cpu.flags = cpu.flags & 0xff00 | cpu.ah;"],
  ["hlt", "run.machine.sleep(1);"],
  ["nop", ";"],
  ["wait", ";"],
  ...["daa", "das", "aaa", "aas", "aam", "aad"].map((name): [string, string] => [name, `decimals.${name}();`]),
]);

/** Instructions that are a method of `Alu`, whose result goes into the first operand. */
const COMPUTING = "add adc sub sbb and or xor inc dec neg shl shr sar rol ror rcl rcr".split(" ");

const MAY_FAULT = "div idiv int call push pushf pusha enter bound".split(" ");

/** What `bound` raises for an index outside its limits. */
const BOUND_INTERRUPT = 5;

class Translator {
  readonly #frame: Frame;
  readonly #instruction: Instruction;

  constructor(frame: Frame, instruction: Instruction) {
    this.#frame = frame;
    this.#instruction = instruction;
  }

  write(): void {
    const { mnemonic } = this.#instruction;
    const statement = STATEMENTS.get(mnemonic);
    if (statement) this.#line(statement);
    else if (COMPUTING.includes(mnemonic)) this.#store(0, this.#compute(mnemonic));
    else if (STRING_INSTRUCTIONS.includes(mnemonic)) this.#string();
    else if (/^(push|pop)/.test(mnemonic)) this.#stack();
    else if (["int", "in", "out", "call"].includes(mnemonic)) this.#outwards();
    else this.#other();
  }

  #other(): void {
    const frame = this.#frame;
    const { mnemonic, operands } = this.#instruction;
    switch (mnemonic) {
      case "mov":
        this.#store(0, this.#load(1));
        break;
      case "xchg":
        this.#exchange();
        break;
      case "not":
        this.#store(0, `(~${this.#load(0)})`);
        break;
      case "sal":
        this.#store(0, this.#compute("shl"));
        break;
      case "cmp":
        this.#line(`${this.#compute("sub")};`);
        break;
      case "test":
        this.#line(`${this.#compute("and")};`);
        break;
      case "mul":
      case "imul":
        if (operands.length === 1) this.#line(`${this.#compute(mnemonic)};`);
        else this.#store(0, `alu.imulWords(${this.#load(operands.length - 2)}, ${this.#load(operands.length - 1)})`);
        break;
      case "div":
      case "idiv":
        this.#line(`${this.#compute(mnemonic)};`);
        break;
      case "lea":
        this.#store(0, offsetOf(frame, this.#memoryOperand(1)));
        break;
      case "lds":
      case "les": {
        const pointer = frame.hold(memoryAt(frame, this.#memoryOperand(1), ULONG).load);
        this.#store(0, pointer);
        registerLocation(frame, mnemonic === "lds" ? "ds" : "es").store(`(${pointer} >>> 16)`);
        break;
      }
      case "enter":
        this.#push("cpu.bp");
        registerLocation(frame, "bp").store(registerLocation(frame, "sp").load);
        this.#line(`sp -= ${this.#load(0)};`);
        this.#line("run.sp = sp;");
        break;
      case "leave":
        registerLocation(frame, "sp").store("cpu.bp");
        registerLocation(frame, "bp").store(this.#pop());
        break;
      case "bound": {
        const limits = frame.hold(memoryAt(frame, this.#memoryOperand(1), ULONG).load);
        const index = frame.hold(`(${this.#load(0)} << 16 >> 16)`);
        const isOutside = `${index} < ${limits} << 16 >> 16 || ${index} > ${limits} >> 16`;
        frame.out.block(`if (${isOutside})`, () => this.#interrupt(String(BOUND_INTERRUPT)));
        break;
      }
      case "xlat":
      case "xlatb":
        this.#line(`cpu.al = far.getUint8(16 * ${this.#sourceSegment()} + (cpu.bx + cpu.al & 0xffff));`);
        break;
      default:
        throw new Error("The parser let through an instruction that has no translation.");
    }
  }

  #line(text: string): void {
    this.#frame.out.line(text);
  }

  #load(at: number): string {
    const { operands, size } = this.#instruction;
    return locationOfOperand(this.#frame, operands[at], size).load;
  }

  #store(at: number, code: string): void {
    const { operands, size } = this.#instruction;
    locationOfOperand(this.#frame, operands[at], size).store(code);
  }

  #memoryOperand(at: number): MemoryOperand {
    const operand = this.#instruction.operands[at];
    if (operand.kind !== "memory") throw new Error("The parser let through an operand that is not in memory.");
    return operand;
  }

  #compute(method: string): string {
    const { operands, size } = this.#instruction;
    const values = operands.map((_, at) => bare(this.#load(at)));
    return `alu.${method}(${values.join(", ")}, ${8 * size})`;
  }

  /** Memory is stored to first, since its address may be made of the other operand. */
  #exchange(): void {
    const first = this.#instruction.operands[1].kind === "memory" ? 1 : 0;
    const kept = this.#frame.hold(this.#load(first));
    this.#store(first, this.#load(1 - first));
    this.#store(1 - first, kept);
  }

  /** The operands of a string instruction say no more than its size, and where its source is. */
  #sourceSegment(): string {
    const { mnemonic, operands } = this.#instruction;
    const source = operands.at(mnemonic === "movs" ? 1 : 0);
    return source?.kind === "memory" ? segmentOf(this.#frame, source) : "cpu.ds";
  }

  #string(): void {
    const { mnemonic, size, repeat } = this.#instruction;
    const details = `"${mnemonic}", ${size}, ${this.#sourceSegment()}`;
    this.#line(repeat ? `strings.repeat(${details}, ${repeat === "whileEqual"});` : `strings.once(${details});`);
  }

  #push(code: string): void {
    const word = this.#frame.hold(code);
    this.#line("sp -= 2;");
    this.#line("if (sp < run.stackLimit) run.stackOverflow();");
    this.#line("run.sp = sp;");
    inPlainMemory(this.#frame, "sp", UINT).store(word);
  }

  #pop(): string {
    const word = this.#frame.hold(inPlainMemory(this.#frame, "sp", UINT).load);
    this.#line("sp += 2;");
    return word;
  }

  #stack(): void {
    const frame = this.#frame;
    const { mnemonic } = this.#instruction;
    frame.hasPushedFlags = mnemonic === "pushf";
    if (mnemonic === "push") this.#push(this.#load(0));
    else if (mnemonic === "pop") this.#store(0, this.#pop());
    else if (mnemonic === "pushf") this.#push("flags.word()");
    else if (mnemonic === "popf") this.#line(`flags.setWord(${this.#pop()});`);
    else if (mnemonic === "pusha") {
      const words = ALL_REGISTERS.map((name) => frame.hold(registerLocation(frame, name).load));
      for (const word of words) this.#push(word);
    } else {
      for (const name of ALL_REGISTERS.toReversed()) {
        const word = this.#pop();
        if (name !== "sp") registerLocation(frame, name).store(word);
      }
    }
  }

  #interrupt(number: string): void {
    const { traced } = this.#frame.module;
    if (traced) this.#line(`hooks.interrupt(${number});`);
    this.#line(`bus.interrupt(${number});`);
    if (traced) this.#line("hooks.result(0, false);");
  }

  /** `pushf` and a far `call` is how an interrupt's old handler is called, and that takes the flags off again. */
  #call(): void {
    const { operands, size } = this.#instruction;
    const [callee] = operands;
    writeCall(this.#frame, this.#load(0), callee.kind === "register" ? undefined : callee.entity);
    if (size === 4 && this.#frame.hasPushedFlags) this.#pop();
    this.#frame.hasPushedFlags = false;
  }

  #outwards(): void {
    const { mnemonic, operands, size } = this.#instruction;
    // A port's number is a word, whatever the size of what goes through it.
    const word = (at: number): string => bare(locationOfOperand(this.#frame, operands[at], 2).load);
    if (mnemonic === "int") this.#interrupt(word(0));
    else if (mnemonic === "in") this.#store(0, `bus.read(${word(1)}, ${size})`);
    else if (mnemonic === "out") this.#line(`bus.write(${word(0)}, ${size}, ${this.#load(1)});`);
    else this.#call();
  }
}

function jumpCondition(frame: Frame, mnemonic: string): string {
  if (mnemonic === "jmp") return "true";
  if (mnemonic === "jcxz") return "cpu.cx === 0";
  if (mnemonic.startsWith("loop")) {
    registerLocation(frame, "cx").store(plus("cpu.cx", -1));
    if (mnemonic === "loop") return "cpu.cx !== 0";
    return `cpu.cx !== 0 && ${mnemonic.includes("n") ? "!" : ""}flags.zero()`;
  }
  return `${mnemonic.startsWith("jn") ? "!" : ""}${CONDITIONS.get(mnemonic.replace(/^jn?/, ""))}`;
}

export function translate(
  frame: Frame,
  { instruction, token }: StatementOf<"asm">,
  writeGoto: (label: Label) => void,
): void {
  const { mnemonic, label } = instruction;
  if (MAY_FAULT.includes(mnemonic)) frame.noteSite(token);
  if (label) frame.out.block(`if (${jumpCondition(frame, mnemonic)})`, () => writeGoto(label));
  else new Translator(frame, instruction).write();
}
