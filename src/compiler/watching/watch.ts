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
import { childrenOf, type Entity, type Expression } from "../ast.ts";
import { decay } from "../checker/conversions.ts";
import { targetOf } from "../codegen/addresses.ts";
import { value } from "../codegen/expressions.ts";
import { Frame } from "../codegen/frame.ts";
import { withDeclarations } from "../codegen/functions.ts";
import { addressOf } from "../codegen/locations.ts";
import { type FrameLayout, Module } from "../codegen/module.ts";
import { formatOf } from "../codegen/values.ts";
import { CompileError, FatalError, type Place, Reporter } from "../diagnostics.ts";
import { retext, tokenize } from "../lexer.ts";
import { assignment, constant } from "../parser/expressions.ts";
import { Parser } from "../parser/parser.ts";
import { reportStrays } from "../preprocessor/strays.ts";
import { Unit } from "../symbols/context.ts";
import { Globals } from "../symbols/globals.ts";
import { Scope } from "../symbols/scope.ts";
import * as types from "../types.ts";
import type { Activation } from "./activation.ts";
import { type Item, isReadable, type Reader } from "./reader.ts";
import { blocksAround, outermostBlock } from "./sight.ts";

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
  readonly entity: Entity;
  readonly place?: Place;
}

/** Throws a `Refusal` if the expression has no value in this memory. */
export type Watch = (reader: Reader, activation: Activation | undefined) => Item;

/** A parser that sees the names of the viewpoint, the private ones too, and that adds nothing to the program. */
function parserFor(text: string, module: Module, { entity, place }: Viewpoint, reporter: Reporter): Parser {
  const own = outermostBlock(entity);
  if (!own) throw new Refusal(WORDS.noValue);
  const tokens = own.unit.macros?.expand(tokenize({ name: "", text, system: false })) ?? [];
  if (tokens.length === 0) throw new Refusal(WORDS.incomplete);
  reportStrays(tokens, reporter);
  tokens.push(retext(tokens[tokens.length - 1], "end", ""));
  const unit = new Unit(tokens, { ...own.unit.settings, reporter, seesAll: true }, new Globals(), own.unit.codePage);
  const scope = new Scope("block", own.scope.outer);
  // A global of another file can be watched from here too.
  for (const global of module.linked.variables.filter(({ origin }) => origin?.isLocal === false)) {
    const { name, token, type } = global;
    if (!scope.find(name, false)) scope.names.set(name, { kind: "object", token, entity: global, type });
  }
  for (const block of place ? blocksAround(entity, place).reverse() : []) {
    for (const [name, meaning] of block.names) scope.names.set(name, meaning);
    for (const [name, meaning] of block.scope.tags) scope.tags.set(name, meaning);
  }
  const p = new Parser(unit, scope);
  const enclosing = place && entity.definition?.enclosing;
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

function parse(text: string, module: Module, viewpoint: Viewpoint): Expression {
  const reporter = new Reporter();
  let p: Parser | undefined;
  try {
    p = parserFor(text, module, viewpoint, reporter);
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

function checkOnlyReads(expression: Expression, module: Module, layout: FrameLayout | undefined): void {
  const { kind } = expression;
  if (kind === "call") throw new Refusal(WORDS.calls);
  if (kind === "assign" || kind === "update") throw new Refusal(WORDS.changes);
  if (kind === "variable" || kind === "address") {
    const { entity, type } = expression;
    const needsAddress = kind === "address" || !types.isScalar(type);
    if (entity.bytes) throw new Refusal(WORDS.text);
    if (!layout?.offsets.has(entity) && !module.linked.pointers.has(entity))
      throw new Refusal(WORDS.absent, entity.name);
    if (needsAddress && layout?.registers.has(entity)) throw new Refusal(WORDS.register, entity.name);
  }
  for (const child of childrenOf(expression)) checkOnlyReads(child, module, layout);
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
  return Object.fromEntries(FORMATS.map((type) => [`get${formatOf(type)}`, getter(type)]));
}

/** Code for a scalar's value, or for the address of anything else. */
function codeOf(frame: Frame, expression: Expression): string {
  if (types.isScalar(expression.type)) return value(frame, expression);
  if (expression.kind === "variable") return addressOf(frame, expression.entity);
  return expression.kind === "deref" ? targetOf(frame, expression.pointer).code : value(frame, expression);
}

/** The body of a function of `run`, `pointers`, `memory`, `far`, `near`, `frame` and `registers`. */
function functionBody(expression: Expression, { linked }: Module, layout: FrameLayout | undefined): string {
  const frame = new Frame(new Module(linked, { checked: false, traced: false }), true);
  for (const [entity, offset] of layout?.offsets ?? []) frame.offsets.set(entity, offset);
  for (const [entity, number] of layout?.registers ?? []) {
    frame.registers.set(entity, number);
    frame.out.line(`const local${number} = registers[${number}];`);
  }
  withDeclarations(frame, () => frame.out.line(`return ${codeOf(frame, expression)};`));
  return frame.out.text();
}

/** Throws a `Refusal` if the text is no expression that only reads. */
export function compileWatch(text: string, module: Module, viewpoint: Viewpoint, { shiftLong }: Runtime): Watch {
  const expression = parse(text, module, viewpoint);
  const { type } = expression;
  const layout = viewpoint.place && module.layouts.get(viewpoint.entity);
  checkOnlyReads(expression, module, layout);
  if (types.sizeOf(type) === 0) throw new Refusal(WORDS.noValue);
  const body = functionBody(expression, module, layout);
  const compute = new Function("run", "pointers", "memory", "far", "near", "frame", "registers", body);
  const divisionByZero = (): never => {
    throw new Refusal(DIVISION_BY_ZERO);
  };
  const views = new WeakMap<Reader, { whole: View; near: View }>();
  return (reader, activation): Item => {
    const { whole, near } = views.get(reader) ?? { whole: viewOf(reader, 0), near: viewOf(reader, DATA) };
    views.set(reader, { whole, near });
    const result = compute(
      { shiftLong, divisionByZero },
      pointers,
      whole,
      whole,
      near,
      activation?.frame,
      activation?.registers(),
    );
    if (types.isScalar(type)) return { name: text, type, address: 0, value: result };
    checkReadable(result, types.sizeOf(type));
    return { name: text, type, address: result };
  };
}
