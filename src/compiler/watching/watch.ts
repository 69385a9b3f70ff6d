/**
 * A watch or a breakpoint's condition. It goes through the compiler as the program's own expressions did, in the scope
 * where the program stands, so it has their types and their arithmetic. It may only read.
 */
import type { Pair } from "../../program/language.ts";
import { Refusal } from "../../program/refusal.ts";
import { DIVISION_BY_ZERO } from "../../runtime/faults.ts";
import { ARGUMENTS, DATA, NULL } from "../../runtime/layout.ts";
import * as pointers from "../../runtime/pointers.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { CompileError, FatalError, type Place, Reporter } from "../diagnostics.ts";
import type { FunctionCode, Local, Variable } from "../form/code.ts";
import { hiddenFunction, machine, read, returning, store } from "../form/make.ts";
import { formatOf, HOST, VOID } from "../form/value-types.ts";
import type { Generated, Instantiate } from "../javascript/index.ts";
import { retext, tokenize } from "../lexer.ts";
import { decay } from "../meaning/conversions.ts";
import { assignment, constant } from "../parser/expressions.ts";
import { Parser } from "../parser/parser.ts";
import { reportStrays } from "../preprocessor/strays.ts";
import { Unit } from "../symbols/context.ts";
import { Globals } from "../symbols/globals.ts";
import { Scope } from "../symbols/scope.ts";
import { ValueTranslator, valueTypeOf } from "../translation/values.ts";
import { childrenOf, type Entity, type Expression } from "../tree/ast.ts";
import * as types from "../types.ts";
import type { Activation } from "./activation.ts";
import type { DebugInfo } from "./debug-info.ts";
import { type Item, isReadable, type Reader } from "./reader.ts";
import { blocksAround } from "./visible-names.ts";

const WORDS = {
  incomplete: ["the expression is not complete", "表达式不完整"],
  trailing: ["'{0}' does not belong here", "这里不该有 '{0}'"],
  changes: ["it would change the program's variables; == compares", "它会改变程序的变量；比较请用 =="],
  calls: ["it would call a function, which could change the run", "它会调用函数，这可能改变程序的运行"],
  text: [
    "a string is not in the program's memory; compare a character, as in s[0] == 'a'",
    "字符串不在程序的内存中；请比较字符，如 s[0] == 'a'",
  ],
  absent: ["{0} is not part of the program, which never uses it", "程序没有用到 {0}，它不在程序中"],
  register: ["{0} is kept in a register, and has no address", "{0} 保存在寄存器中，没有地址"],
  noValue: ["it has no value that can be shown", "它没有可显示的值"],
  repeat: ["a count follows something in memory, as in p[0],10", "个数要跟在内存中的对象之后，如 p[0],10"],
  nullPointer: ["it follows a null pointer", "它访问了空指针"],
  device: [
    "it reads video memory or the BIOS's, which a watch cannot",
    "它读取显存或 BIOS 的内存，监视表达式不能这样做",
  ],
} satisfies Record<string, Pair>;

const { CHAR, UCHAR, INT, UINT, LONG, ULONG, FLOAT, DOUBLE, LONG_DOUBLE } = types;
const FORMATS = [CHAR, UCHAR, INT, UINT, LONG, ULONG, FLOAT, DOUBLE, LONG_DOUBLE];

/** Where an expression is read. Without a place the function is not running, and only its file's names are seen. */
export interface Viewpoint {
  readonly entity: Entity | undefined;
  readonly place?: Place;
}

export type WatchGenerator = (code: FunctionCode) => Instantiate;

/** Throws a `Refusal` if the expression has no value in this memory. */
export type Watch = (reader: Reader, activation: Activation | undefined) => Item;

/** A parser that sees the names of the viewpoint, the private ones too, and that adds nothing to the program. */
function parserFor(text: string, debug: DebugInfo, { entity, place }: Viewpoint, reporter: Reporter): Parser {
  const inside = entity && debug.insideOf(entity);
  const own = inside?.blocks.at(-1);
  if (!own) throw new Refusal(WORDS.noValue);
  const tokens = debug.macrosOf(own.unit)?.expand(tokenize({ name: "", text, system: false })) ?? [];
  if (tokens.length === 0) throw new Refusal(WORDS.incomplete);
  reportStrays(tokens, reporter);
  tokens.push(retext(tokens[tokens.length - 1], "end", ""));
  const unit = new Unit(tokens, { ...own.unit.settings, reporter, seesAll: true }, new Globals(), own.unit.codePage);
  const scope = new Scope("block", own.scope.outer);
  // A global of another file can be watched from here too.
  for (const { entity: global } of debug.statics.filter((each) => each.entity.origin === "global")) {
    const { name, token, type } = global;
    if (!scope.find(name, false)) scope.names.set(name, { kind: "object", token, entity: global, type });
  }
  for (const block of place ? blocksAround(inside, place).reverse() : []) {
    for (const [name, meaning] of block.names) scope.names.set(name, meaning);
    for (const [name, meaning] of block.scope.tags) scope.tags.set(name, meaning);
  }
  const p = new Parser(unit, scope);
  const enclosing = place && inside;
  p.enclosing = enclosing && { ...enclosing, temporaries: new Set(), blocks: [] };
  return p;
}

/** watch = assignment [ "," constant ]. As in Turbo C, a count shows so many objects that lie one after another. */
function watchExpression(p: Parser): Expression {
  const given = assignment(p);
  const first = given.type.kind === "function" ? decay(p, given) : given;
  const length = p.accept(",") ? constant(p) : undefined;
  if (!p.ended) throw new Refusal(WORDS.trailing, p.token.text);
  if (length === undefined) return first;
  const isObject = first.kind === "variable" || (first.kind === "deref" && !first.bits);
  if (!isObject || length < 1) throw new Refusal(WORDS.repeat);
  return { ...first, type: { kind: "array", of: first.type, length } };
}

function parse(text: string, debug: DebugInfo, viewpoint: Viewpoint): Expression {
  const reporter = new Reporter();
  let p: Parser | undefined;
  try {
    p = parserFor(text, debug, viewpoint, reporter);
    const expression = watchExpression(p);
    if (reporter.errors === 0) return expression;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    // The parser gives up when it runs out of tokens, and would speak of the end of a file.
    if (reporter.errors === 0 && error instanceof FatalError && p?.ended) throw new Refusal(WORDS.incomplete);
    reporter.diagnostics.push(error.diagnostic);
  }
  const [{ message }] = reporter.diagnostics.filter(({ severity }) => severity === "error");
  throw new Refusal([message.en, message.zh]);
}

function checkOnlyReads(expression: Expression, debug: DebugInfo): void {
  const { kind } = expression;
  if (kind === "call") throw new Refusal(WORDS.calls);
  if (kind === "assign" || kind === "update") throw new Refusal(WORDS.changes);
  if (kind === "variable" || kind === "address") {
    const { entity, type } = expression;
    const needsAddress = kind === "address" || !types.isScalar(type);
    if (entity.bytes) throw new Refusal(WORDS.text);
    const local = debug.localOf(entity);
    if (!local && debug.pointerTo(entity) === undefined) throw new Refusal(WORDS.absent, entity.name);
    if (needsAddress && local?.register !== undefined) throw new Refusal(WORDS.register, entity.name);
  }
  for (const child of childrenOf(expression)) checkOnlyReads(child, debug);
}

function checkReadable(address: number, length: number): void {
  // A member of a null pointer lies a little after it.
  const isNull = address < ARGUMENTS - NULL || (address >= NULL && address < ARGUMENTS);
  if (isNull) throw new Refusal(WORDS.nullPointer);
  if (!isReadable(address, length)) throw new Refusal(WORDS.device);
}

type View = Record<string, (offset: number) => number>;

/** Stands in for a view that generated code reads through, which begins at the address `start`. */
function viewOf(reader: Reader, start: number): View {
  const getter =
    (type: types.ScalarType) =>
    (offset: number): number => {
      checkReadable(start + offset, type.size);
      return reader.load(start + offset, type);
    };
  return Object.fromEntries(FORMATS.map((type) => [`get${formatOf(valueTypeOf(type))}`, getter(type)]));
}

/** A function of the frame and the list of registers. It gives a scalar's value, or the address of anything else. */
function codeOf(expression: Expression, debug: DebugInfo): FunctionCode {
  const registers = new Set<Local>();
  const variableOf = (entity: Entity): Variable => {
    const variable = debug.variableOf(entity);
    if (variable.kind === "local" && variable.register !== undefined) registers.add(variable);
    return variable;
  };
  const value = new ValueTranslator(variableOf, false).value(expression);
  const prologue = Array.from(registers, (local) => store(read(local, local.type), machine(`arg0[${local.register}]`)));
  // As a block it might be copied into the frame.
  const result = returning(types.isScalar(expression.type) ? value : { ...value, type: VOID });
  return { ...hiddenFunction("", expression.token, 0, [result]), passed: [HOST], prologue };
}

/** Throws a `Refusal` if the text is no expression that only reads. */
export function compileWatch(
  text: string,
  debug: DebugInfo,
  viewpoint: Viewpoint,
  generate: WatchGenerator,
  { shiftLong }: Runtime,
): Watch {
  const expression = parse(text, debug, viewpoint);
  const { type } = expression;
  checkOnlyReads(expression, debug);
  if (types.sizeOf(type) === 0) throw new Refusal(WORDS.noValue);
  const instantiate = generate(codeOf(expression, debug));
  const divisionByZero = (): never => {
    throw new Refusal(DIVISION_BY_ZERO);
  };
  const readingFrom = (reader: Reader): Generated => {
    const whole = viewOf(reader, 0);
    return instantiate({
      run: { shiftLong, divisionByZero },
      pointers,
      memory: whole,
      far: whole,
      near: viewOf(reader, DATA),
    });
  };
  const instances = new WeakMap<Reader, Generated>();
  return (reader, activation): Item => {
    const compute = instances.get(reader) ?? readingFrom(reader);
    instances.set(reader, compute);
    const result = compute(activation?.frame ?? 0, activation?.registers());
    if (types.isScalar(type)) return { name: text, type, address: 0, value: result };
    checkReadable(result, types.sizeOf(type));
    return { name: text, type, address: result };
  };
}
