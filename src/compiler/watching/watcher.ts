/** Answers a debugger's questions about a compiled program, from the calls that the hooks have kept track of. */
import { VIDEO } from "../../../bios/megabyte.ts";
import type {
  Block,
  CallsCopy,
  FrameView,
  Inspection,
  Query,
  Values,
  Variable,
  Watcher,
} from "../../program/inspection.ts";
import type { Pair } from "../../program/language.ts";
import type { Site } from "../../program/probe.ts";
import { Refusal } from "../../program/refusal.ts";
import type { Entity } from "../tree/ast.ts";
import { isScalar } from "../types.ts";
import { type Activation, itemOf } from "./activation.ts";
import type { DebugInfo } from "./debug-info.ts";
import { Inspector } from "./inspector.ts";
import type { ProbeHooks } from "./probe-hooks.ts";
import { type Item, Reader } from "./reader.ts";
import { blocksAround, variablesIn } from "./visible-names.ts";
import { compileWatch, type Watch, type WatchGenerator } from "./watch.ts";

const MAX_FRAMES = 100;
/** The room that an argument has in a line of the call stack. */
const ARGUMENT_ROOM = 12;

const NOT_SCALAR: Pair = ["an array or a struct is neither true nor false", "数组或结构体不能作为条件"];

/** One look at the program, and at the chosen call. */
interface Look {
  readonly inspector: Inspector;
  readonly now: Reader;
  readonly before: Reader | undefined;
  readonly activation: Activation | undefined;
  /** That call at the stop before, if it had begun. */
  readonly earlier: Activation | undefined;
}

function isShown({ name, hidden, bytes }: Entity): boolean {
  return name !== "" && !hidden && !bytes;
}

/** The result, or why there is none. */
function attempt<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export class ProgramWatcher implements Watcher {
  readonly stops: readonly Site[];
  readonly #debug: DebugInfo;
  readonly #generate: WatchGenerator;
  /** By the number of a site and a text. */
  readonly #watches = new Map<string, Watch | Refusal>();
  /** Set by `follow`. */
  #hooks!: ProbeHooks;
  #reader!: Reader;

  constructor(debug: DebugInfo, generate: WatchGenerator) {
    this.#debug = debug;
    this.#generate = generate;
    this.stops = [...new Set([...debug.lines, ...debug.closingBraces])];
  }

  /** To be called as each run starts. */
  follow(hooks: ProbeHooks): void {
    this.#hooks = hooks;
    this.#reader = new Reader(hooks.run.pc.memory.bytes, hooks.run.machine);
  }

  copyValues(): Values {
    const { run, stack } = this.#hooks;
    const registers = new Map(stack.slice(-MAX_FRAMES).map((call) => [call.number, call.registers()]));
    return { memory: run.pc.memory.bytes.slice(0, VIDEO), registers };
  }

  copyCalls(): CallsCopy {
    const { run, stack } = this.#hooks;
    const depth = stack.length;
    const calls = stack.slice(-MAX_FRAMES).map((call): Activation => {
      const registers = call.registers();
      return { ...call, registers: () => registers };
    });
    return {
      inspect: (memory, query, before) => this.#inspect(new Reader(memory, run.machine), calls, depth, query, before),
    };
  }

  inspect(query: Query, before?: Values): Inspection {
    const { stack } = this.#hooks;
    return this.#inspect(this.#reader, stack.slice(-MAX_FRAMES), stack.length, query, before);
  }

  test(condition: string): boolean | Pair {
    const item = this.#evaluate(condition, this.#reader, this.#hooks.stack.at(-1));
    if (item instanceof Refusal) return item.text;
    return isScalar(item.type) ? item.value !== 0 : NOT_SCALAR;
  }

  #inspect(now: Reader, innermost: readonly Activation[], depth: number, query: Query, values?: Values): Inspection {
    const { frame, watches, open } = query;
    const { run } = this.#hooks;
    const calls = innermost.toReversed();
    const activation = calls.at(frame) ?? calls.at(0);
    const registers = activation && values?.registers.get(activation.number);
    const before = values && new Reader(values.memory, run.machine);
    const look: Look = {
      inspector: new Inspector(now, this.#debug, open, before),
      now,
      before,
      activation,
      earlier: registers && { ...activation, registers: () => registers },
    };
    return {
      frames: calls.map((call) => this.#frameView(call, look.inspector)),
      depth,
      blocks: activation ? this.#blocks(activation, look) : [],
      globals: this.#globals(look),
      watches: watches.map((text) => this.#watched(text, look)),
    };
  }

  #frameView(activation: Activation, inspector: Inspector): FrameView {
    const { name, definition } = activation.entity;
    const parameters = definition?.parameters.filter((each) => isShown(each) && each.name !== "this") ?? [];
    const args = parameters.map((parameter) => {
      const item = itemOf(this.#debug, parameter, activation);
      return `${item.name} = ${inspector.summary(item, ARGUMENT_ROOM)}`;
    });
    return { name, text: `${name}(${args.join(", ")})`, site: this.#debug.sites.lines[activation.site] };
  }

  #blocks(activation: Activation, { inspector, earlier }: Look): Block[] {
    const debug = this.#debug;
    const { entity, site } = activation;
    const inside = debug.insideOf(entity);
    const self = inside?.self;
    const around = blocksAround(inside, debug.sites.places[site]);
    // The counter of a `for` is known in the block around the loop too.
    const listed = new Set<Entity>();
    const isNew = (variable: Entity): boolean => variable.defined && isShown(variable) && !listed.has(variable);
    const blocks = around.map((block) => {
      const isOwn = block === around.at(-1);
      const entities = new Set([...(isOwn && self ? [self] : []), ...variablesIn(block)].filter(isNew));
      const variables = Array.from(entities, (variable) => {
        listed.add(variable);
        const path = `${entity.name}:${variable.token.line}/${variable.name}`;
        const old = earlier && itemOf(debug, variable, earlier);
        return inspector.variable(path, itemOf(debug, variable, activation), old);
      });
      return { line: isOwn ? undefined : block.first.line, variables };
    });
    return blocks.filter(({ variables }) => variables.length > 0);
  }

  #globals({ inspector }: Look): Variable[] {
    const globals = this.#debug.statics.filter(({ entity }) => isShown(entity) && entity.origin !== "static local");
    return globals.map(({ entity, symbol }) => {
      const item = itemOf(this.#debug, entity);
      return inspector.variable(`${symbol.file}/${entity.name}`, item, item);
    });
  }

  #watched(text: string, { inspector, now, before, activation, earlier }: Look): Variable {
    const path = `?${text}`;
    const item = this.#evaluate(text, now, activation);
    if (item instanceof Refusal) {
      return { path, name: text, type: "", value: "", changed: false, opens: false, problem: item.text };
    }
    const old = before && (earlier || !activation) ? this.#evaluate(text, before, earlier) : undefined;
    return inspector.variable(path, item, old instanceof Refusal ? undefined : old);
  }

  #evaluate(text: string, reader: Reader, activation: Activation | undefined): Item | Refusal {
    const debug = this.#debug;
    const key = `${activation?.site} ${text}`;
    let watch = this.#watches.get(key);
    if (!watch) {
      const entity = activation?.entity ?? debug.entityOf(debug.linked.main);
      const place = activation && debug.sites.places[activation.site];
      watch = attempt(() => compileWatch(text, debug, { entity, place }, this.#generate, this.#hooks.run));
      this.#watches.set(key, watch);
    }
    return watch instanceof Refusal ? watch : attempt(() => watch(reader, activation));
  }
}
