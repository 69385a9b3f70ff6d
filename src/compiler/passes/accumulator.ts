/**
 * A function that forgets `return` gives whatever is in AX, and many a student's program works by that luck. So such a
 * function keeps a variable `accumulator`, which follows Turbo C's use of AX through its statements and tests.
 */
import type { Block, FunctionCode, StatementOf, Value, ValueOf } from "../form/code.ts";
import { argument, binary, convert, machine, number, register, returning, store, temporary } from "../form/make.ts";
import { HOST, INT32, isScalar, isWhole, type ValueType } from "../form/value-types.ts";
import { isComparison, replaceStatements, someValue, withBlocks, withOperands } from "../form/walk.ts";

const WORD_BYTES = 2;
const ACCUMULATOR = machine("accumulator");
const EFFECTS: ReadonlySet<string> = new Set(["assign", "update", "call", "let"]);
const ADDED_IN_PLACE: ReadonlySet<string> = new Set(["+=", "-=", "++", "--"]);

function fitsWord(type: ValueType): boolean {
  return isScalar(type) && type.size <= WORD_BYTES;
}

function alwaysReturns(block: Block): boolean {
  const last = block.at(-1);
  if (last?.kind === "if") return alwaysReturns(last.yes) && alwaysReturns(last.no);
  return last?.kind === "return" && last.value !== undefined;
}

function onlyReads(value: Value): boolean {
  return !someValue(value, ({ kind }) => EFFECTS.has(kind));
}

function unconverted(value: Value): Value {
  return value.kind === "convert" ? unconverted(value.operand) : value;
}

function isInRegister(value: Value | undefined): boolean {
  return value?.kind === "variable" && value.variable.kind === "local" && value.variable.register !== undefined;
}

/** An index into elements of such a size is multiplied in AX. Any other is shifted in BX. */
function multipliedIndex(place: Value): ValueOf<"offset"> | undefined {
  const isMultiplied =
    place.kind === "offset" && place.index.kind !== "number" && !Number.isInteger(Math.log2(place.scale));
  if (isMultiplied) return place;
  return place.kind === "offset" || place.kind === "deref" ? multipliedIndex(unconverted(place.pointer)) : undefined;
}

/** Works a part of a test out before the rest, and gives what stands for it. */
type Early = (part: Value) => Value;

/** A variable or an element is compared where it lies, with a constant or with a register, and leaves AX alone. */
function loadedToCompare(left: Value, right: Value | undefined, early: Early): Value | undefined {
  const isDirect = !right || right.kind === "number";
  if (left.kind === "variable" && (isDirect || isInRegister(left) || isInRegister(right))) return undefined;
  if (left.kind === "deref" && isDirect) {
    const element = multipliedIndex(left);
    return element && binary("*", early(element.index), element.scale);
  }
  // A division leaves its remainder in DX, and its quotient in AX.
  if (left.kind === "binary" && left.operator === "%") return binary("/", early(left.left), early(left.right), INT32);
  return early(left);
}

/** What the first comparison of a test leaves in AX. */
function loadedToTest(test: Value, early: Early): Value | undefined {
  if (test.kind === "logical") return loadedToTest(test.left, early);
  if (test.kind === "unary" && test.operator === "!") return loadedToTest(test.operand, early);
  const left = unconverted(isComparison(test) ? test.left : test);
  const right = isComparison(test) ? unconverted(test.right) : undefined;
  const canGoFirst = (left.kind === "call" || onlyReads(left)) && (!right || onlyReads(right));
  return canGoFirst && fitsWord(left.type) ? loadedToCompare(left, right, early) : undefined;
}

function followTest(statement: StatementOf<"if">): Block {
  const held = new Map<Value, Value>();
  const loaded = loadedToTest(statement.test, (part) => {
    const kept = temporary(part.type);
    held.set(part, kept);
    return kept;
  });
  if (!loaded) return [statement];
  const replace = (value: Value): Value => held.get(value) ?? withOperands(value, replace);
  const early = Array.from(held, ([part, kept]) => store(kept, part));
  return [...early, store(ACCUMULATOR, loaded), { ...statement, test: replace(statement.test) }];
}

/** The variable that holds what a statement has left in AX. A constant is stored, and a count is kept, without AX. */
function holderAfter(effect: Value): Value | undefined {
  if (effect.kind !== "assign" && effect.kind !== "update") return undefined;
  if (effect.target.kind !== "variable") return undefined;
  if (effect.kind === "assign") return effect.value.kind === "number" ? undefined : effect.target;
  if (!ADDED_IN_PLACE.has(effect.operator)) return effect.target;
  return effect.operand.kind === "variable" ? effect.operand : undefined;
}

function followEffect(statement: StatementOf<"evaluate">): Block {
  const { value } = statement;
  if (value.kind === "call" && fitsWord(value.type)) return [store(ACCUMULATOR, value)];
  const holder = holderAfter(value);
  return holder && fitsWord(holder.type) ? [statement, store(ACCUMULATOR, holder)] : [statement];
}

/** The step of a `for` is not followed. */
function follow(block: Block, isStep = false): Block {
  return block.flatMap((statement) => {
    if (statement.kind === "evaluate") return isStep ? statement : followEffect(statement);
    if (statement.kind === "loop")
      return { ...statement, body: follow(statement.body), next: follow(statement.next, true) };
    const followed = withBlocks(statement, follow);
    return followed.kind === "if" ? followTest(followed) : followed;
  });
}

function returningByDefault(body: Block, leftOver: Value): Block {
  const completed = replaceStatements(body, (each) =>
    each.kind === "return" && !each.value ? returning(leftOver) : each,
  );
  return [...completed, returning(leftOver)];
}

export function followAccumulator(code: FunctionCode): FunctionCode {
  const { name, returns, parameters, isHidden, hasAssembly } = code;
  if (returns.kind === "void") return code;
  // A function that ends with a call leaves that call's result, whatever its size.
  const body = replaceStatements(code.body, (each) =>
    each.kind === "evaluate" && each.leavesResult ? returning(each.value) : each,
  );
  if (hasAssembly && isWhole(returns)) {
    const bothWords = binary("|", binary("<<", register("dx"), 16), register("ax"));
    return { ...code, body: returningByDefault(body, convert(bothWords, returns)) };
  }
  // The exit status of `main` is 0 unless it says otherwise.
  if (isHidden || name === "main" || !fitsWord(returns) || alwaysReturns(body)) return { ...code, body };
  // The caller has most often loaded the first argument last.
  const first = parameters.length > 0 && fitsWord(parameters[0].type) ? argument(0, HOST) : number(0);
  const followed = returningByDefault(follow(body), convert(ACCUMULATOR, returns));
  return { ...code, body: [store(ACCUMULATOR, first), ...followed] };
}
