/**
 * Binds each call to what the linker has found. When the arguments are what the function expects, they are handed over
 * directly. Otherwise they are laid on the stack, and the function makes of those words what it can.
 */
import type { Block, Entry, FunctionCode, GlobalFunction, Statement, Value, ValueOf } from "../form/code.ts";
import { convert, evaluate, list, noteSite, number, perform, plus, runtime } from "../form/make.ts";
import { formatOf, HOST, isWhole, stackSize, type ValueType } from "../form/value-types.ts";
import { replaceStatements } from "../form/walk.ts";
import { calleeFrame, passAs, push, stackArguments, typesOf } from "./arguments.ts";
import type { LibrarySignature, PassContext } from "./context.ts";
import { type Invocation, libraryCall } from "./library-calls.ts";
import { Writer } from "./writer.ts";

type Call = ValueOf<"call">;

function sameWords(a: ValueType, b: ValueType): boolean {
  return isWhole(a) && isWhole(b) ? stackSize(a) === stackSize(b) : formatOf(a) === formatOf(b);
}

function takesDirectly({ isVariadic, passed }: FunctionCode, args: readonly Value[]): boolean {
  return !isVariadic && args.length === passed.length && args.every(({ type }, at) => sameWords(type, passed[at]));
}

function asDeclared({ args, parameters = [] }: Call): Value[] {
  return args.map((argument, at) => passAs(argument, parameters[at]));
}

class Binder {
  readonly out: Writer;
  readonly #caller: FunctionCode;
  readonly #context: PassContext;

  constructor(caller: FunctionCode, context: PassContext) {
    this.out = new Writer(context.linked.model);
    this.#caller = caller;
    this.#context = context;
  }

  bind(call: Call): Invocation {
    const { callee } = call;
    if (callee.kind !== "variable" || callee.variable.kind !== "function") return this.#throughPointer(call);
    const signature = this.#context.librarySignature(callee.variable);
    return signature ? this.#ofLibrary(call, callee.variable, signature) : this.#ofProgram(call, callee.variable);
  }

  #noteSite({ at }: Call): void {
    if (!this.#caller.isHidden) this.out.add(noteSite(at));
  }

  /** See `entries.ts`. */
  #throughPointer(call: Call): Invocation {
    const args = asDeclared(call);
    const types = typesOf(args);
    this.#noteSite(call);
    const entry: Entry = { sort: "throughPointer", number: this.#context.callShapes.numberOf(types) };
    const made: Value = { kind: "enter", entry, args: [calleeFrame(types), ...args, call.callee], type: HOST };
    return { call: made, result: convert(made, call.type) };
  }

  #ofProgram(call: Call, callee: GlobalFunction): Invocation {
    const { linked, isTraced } = this.#context;
    const { number: calleeNumber, code } = linked.symbol(callee);
    if (!code) throw new Error("The linker let through a function that has no body.");
    const args = asDeclared(call);
    const type = formatOf(code.returns) === formatOf(call.type) ? call.type : HOST;
    const enter = (sort: Entry["sort"], given: Value[]): Value => ({
      kind: "enter",
      entry: { sort, number: calleeNumber },
      args: given,
      type,
    });
    const invocation = (made: Value): Invocation => ({ call: made, result: convert(made, call.type) });
    // Any other function notes its own site as it starts.
    if (code.isHidden) this.#noteSite(call);
    if (!takesDirectly(code, args)) return invocation(enter("fromStack", [push(this.out, args, linked.isChecked)]));
    const values = args.map((argument, at) => convert(argument, code.passed[at]));
    const entersLibrary = isTraced && code.isHidden && !this.#caller.isHidden;
    if (!entersLibrary) return invocation(enter("function", [calleeFrame(code.passed), ...values]));
    const held = values.map((value) => this.out.hold(value));
    this.out.add(perform("hooks.enterLibrary", number(calleeNumber), list(held)));
    return invocation(runtime("hooks.leaveLibrary", [enter("function", [calleeFrame(code.passed), ...held])], type));
  }

  #ofLibrary(call: Call, callee: GlobalFunction, signature: LibrarySignature): Invocation {
    const { linked, isTraced } = this.#context;
    const further = signature.isVariadic ? asDeclared(call).slice(signature.parameters.length) : [];
    const rest = push(this.out, further, linked.isChecked);
    this.#noteSite(call);
    const given = this.#asReceived(call, signature);
    const made = { callee: linked.symbol(callee).number, signature, given, rest, returns: call.type };
    return libraryCall(this.out, made, isTraced);
  }

  /** Without a prototype, an integer parameter gets a word of a real's bits, so the absolute value of -7.5 is 0. */
  #asReceived(call: Call, { parameters, isVariadic }: LibrarySignature): readonly Value[] {
    const types = parameters.map(({ type }) => type);
    const isMisread = call.args.some(({ type }, at) => type.kind === "real" && types.at(at)?.kind === "integer");
    if (call.parameters || isVariadic || !isMisread) return call.args;
    const first = push(this.out, asDeclared(call), this.#context.linked.isChecked);
    return stackArguments(types, (offset) => plus(first, offset));
  }
}

export function bindCalls(code: FunctionCode, context: PassContext): FunctionCode {
  const binder = new Binder(code, context);
  const { out } = binder;
  const bind = (statement: Statement): Statement | Block => {
    if (statement.kind !== "evaluate" && statement.kind !== "store") return statement;
    const { value } = statement;
    if (value.kind !== "call") return statement;
    return out.aside(() => {
      const { call, result } = binder.bind(value);
      out.add(statement.kind === "store" ? { ...statement, value: result } : evaluate(call));
    });
  };
  return { ...code, body: replaceStatements(code.body, bind) };
}
