/**
 * Makes a statement of whatever has an effect, in the order in which Turbo C evaluates. The values that are left only
 * read. A call is then a whole statement, or all that one stores.
 */
import type { Block, FunctionCode, Statement, Value, ValueOf } from "../form/code.ts";
import { FrameRoom } from "../form/frames.ts";
import { binary, evaluate, inFrame, memory, not, number, store, temporary, when } from "../form/make.ts";
import { operandsOf, withBlocks, withOperands, withValues } from "../form/walk.ts";
import type { PassContext } from "./context.ts";
import { isStable, Writer } from "./writer.ts";

/** A part that is not always evaluated: its statements, if it needs any, and then its value. */
interface Branch {
  readonly statements: Block;
  readonly value: Value;
}

class Sequencer {
  readonly room: FrameRoom;
  readonly #out: Writer;
  /** What the temporaries of `let` and of updates stand for. */
  readonly #known = new Map<Value, Value>();

  constructor({ frameSize }: FunctionCode, { linked }: PassContext) {
    this.room = new FrameRoom(frameSize);
    this.#out = new Writer(linked.model);
  }

  readonly block = (block: Block): Block =>
    this.#out.aside(() => {
      for (const statement of block) this.#statement(statement);
    });

  #statement(statement: Statement): void {
    if (statement.kind === "evaluate") this.#effect(statement.value);
    else if (statement.kind === "store") this.#assign(statement.target, statement.value);
    else this.#out.add(withBlocks(withValues(statement, this.#value), this.block));
  }

  /** For a value that is not wanted. */
  #effect(value: Value): void {
    switch (value.kind) {
      case "assign":
        this.#assign(value.target, value.value);
        break;
      case "update":
        this.#update(value);
        break;
      case "call":
        this.#out.add(evaluate(this.#call(value)));
        break;
      case "comma":
        this.#effect(value.left);
        this.#effect(value.right);
        break;
      case "let":
        this.#bind(value);
        this.#effect(value.body);
        break;
      default: {
        // Even a read may matter: it can fault, or load the VGA's latches.
        const rest = this.#value(value);
        if (!isStable(rest)) this.#out.add(evaluate(rest));
      }
    }
  }

  readonly #value = (value: Value): Value => {
    switch (value.kind) {
      case "temporary":
        return this.#known.get(value) ?? value;
      case "convert":
        if (value.type.kind !== "void") return withOperands(value, this.#value);
        this.#effect(value.operand);
        return number(0, value.type);
      case "binary":
        return this.#binary(value);
      case "logical":
        return this.#logical(value);
      case "conditional":
        return this.#conditional(value);
      case "comma":
        this.#effect(value.left);
        return this.#value(value.right);
      case "let":
        this.#bind(value);
        return this.#value(value.body);
      case "assign":
        return this.#assignedValue(value);
      case "update":
        return this.#updatedValue(value);
      case "call":
        return this.#result(value);
      case "runtime":
        return { ...value, args: this.#out.inTurn(operandsOf(value), this.#value) };
      default:
        return withOperands(value, this.#value);
    }
  };

  #bind({ held, value }: ValueOf<"let">): void {
    this.#known.set(held, this.#out.hold(this.#value(value)));
  }

  #binary(value: ValueOf<"binary">): Value {
    const { left, right, rightFirst } = value;
    const [first, second] = this.#out.inTurn(rightFirst ? [right, left] : [left, right], this.#value);
    return rightFirst
      ? { ...value, left: second, right: first, rightFirst: false }
      : { ...value, left: first, right: second };
  }

  #branch(part: Value): Branch {
    let value = part;
    const statements = this.#out.aside(() => {
      value = this.#value(part);
    });
    return { statements, value };
  }

  #logical(value: ValueOf<"logical">): Value {
    const left = this.#value(value.left);
    const right = this.#branch(value.right);
    if (right.statements.length === 0) return { ...value, left, right: right.value };
    // It is true while the answer is no, so that one `!` makes a truth value of any operand.
    const isFalse = temporary(not(left).type);
    this.#out.add(store(isFalse, not(left)));
    const goesOn = value.operator === "&&" ? not(isFalse) : isFalse;
    this.#out.add(when(goesOn, [...right.statements, store(isFalse, not(right.value))]));
    return { kind: "unary", operator: "!", operand: isFalse, type: value.type };
  }

  #conditional(value: ValueOf<"conditional">): Value {
    const test = this.#value(value.test);
    const yes = this.#branch(value.yes);
    const no = this.#branch(value.no);
    if (yes.statements.length + no.statements.length === 0) return { ...value, test, yes: yes.value, no: no.value };
    const result = temporary(value.type);
    const whole = ({ statements, value }: Branch): Block => [...statements, store(result, value)];
    this.#out.add({ kind: "if", test, yes: whole(yes), no: whole(no) });
    return result;
  }

  /** A place that is to be used more than once has its address worked out here and now. */
  #place(target: Value, isUsedAgain: boolean): Value {
    if (target.kind !== "memory") return target;
    const address = this.#value(target.address);
    return { ...target, address: isUsedAgain || target.bits ? this.#out.hold(address) : address };
  }

  /** The value comes first, and then the place. */
  #valueAndPlace(value: Value, target: Value, isUsedAgain: boolean): Value[] {
    const writers = [() => this.#value(value), () => this.#place(target, isUsedAgain)];
    return this.#out.inTurn(writers, (write) => write());
  }

  #assign(target: Value, source: Value): void {
    const [value, place] = this.#valueAndPlace(source, target, false);
    this.#out.store(place, value);
  }

  #assignedValue({ target, value }: ValueOf<"assign">): Value {
    const held = this.#out.hold(this.#value(value));
    const place = this.#place(target, false);
    this.#out.store(place, held);
    return place.kind === "memory" && place.bits ? place : held;
  }

  /** Works out the operand and then the place, which it gives. */
  #prepare({ target, operand, held }: ValueOf<"update">): Value {
    const [value, place] = this.#valueAndPlace(operand, target, true);
    if (held) this.#known.set(held, value);
    return place;
  }

  #update(update: ValueOf<"update">): void {
    const place = this.#prepare(update);
    this.#known.set(update.old, place);
    this.#out.store(place, this.#value(update.value));
  }

  #updatedValue(update: ValueOf<"update">): Value {
    const place = this.#prepare(update);
    const before = this.#out.hold(place);
    this.#known.set(update.old, before);
    const after = this.#out.hold(this.#value(update.value));
    this.#out.store(place, after);
    if (update.postfix) return before;
    // Turbo C gives a bit-field's new bits, and forgets their sign.
    return place.kind === "memory" && place.bits ? binary("&", after, (1 << place.bits.width) - 1, place.type) : after;
  }

  /** The arguments are worked out from right to left, and a pointer to the function last. */
  #call(call: ValueOf<"call">): Value {
    const [callee, ...args] = this.#out.inTurn(operandsOf(call).toReversed(), this.#value).reverse();
    return { ...call, callee, args };
  }

  /** A struct that is returned lies in a frame that is gone, so it is copied at once. */
  #result(call: ValueOf<"call">): Value {
    const { type } = call;
    const result = this.#out.hold(this.#call(call));
    if (type.kind !== "block") return result;
    const copy = memory("plain", inFrame(this.room.reserve(type.size)), type);
    this.#out.store(copy, result);
    return copy;
  }
}

export function sequenceEffects(code: FunctionCode, context: PassContext): FunctionCode {
  const sequencer = new Sequencer(code, context);
  const prologue = sequencer.block(code.prologue);
  const body = sequencer.block(code.body);
  return { ...code, prologue, body, frameSize: sequencer.room.size };
}
