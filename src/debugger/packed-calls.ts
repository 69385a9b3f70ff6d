/**
 * Some thousands of calls with their callers, in a few bytes each and with nothing lost. A picture is painted by one
 * line over and over, so most fields of a call can be guessed from the last two at the same site: they stay the same,
 * or go on by the same stride. Only the wrong guesses are kept.
 */
import type { Site } from "../program/probe.ts";
import { type Call, chainOf } from "./call.ts";

/** Each field has one bit in a word of wrong guesses, and twelve fields are not arguments. */
const MAX_ARGUMENTS = 19;
const ARGUMENT_COUNT = 11;

type Fields = [
  id: number,
  parent: number,
  name: string,
  from: Site | undefined,
  statement: number,
  isLibrary: boolean,
  result: unknown,
  left: number,
  top: number,
  right: number,
  bottom: number,
  argumentCount: number,
  ...args: unknown[],
];

function fieldsOf(call: Call): Fields {
  const { id, parent, name, from, statement, isLibrary, result, left, top, right, bottom, args } = call;
  return [
    id,
    parent?.id ?? 0,
    name,
    from,
    statement,
    isLibrary,
    result,
    left,
    top,
    right,
    bottom,
    args.length,
    ...args,
  ];
}

function callOf(fields: Fields, site: Site, callers: ReadonlyMap<number, Call>): Call {
  const [id, parent, name, from, statement, isLibrary, result, left, top, right, bottom, , ...args] = fields;
  const box = { left, top, right, bottom };
  return { id, parent: callers.get(parent), name, args, site, from, statement, isLibrary, result, ...box };
}

/** Guesses the fields of the next call at one site. */
class Guesser {
  readonly #last: unknown[] = [];
  readonly #strides: number[] = [];

  guess(field: number): unknown {
    const last = this.#last[field];
    return typeof last === "number" ? last + this.#strides[field] : last;
  }

  learn(field: number, value: unknown): void {
    const last = this.#last[field];
    this.#strides[field] = typeof last === "number" && typeof value === "number" ? value - last : 0;
    this.#last[field] = value;
  }
}

/** The calls with all their callers, each once, the earliest first. */
function withCallers(calls: readonly Call[]): Call[] {
  const all: Call[] = [];
  for (const call of calls.toSorted((a, b) => a.id - b.id)) {
    // A caller that began no later than the newest call in the list is in the list already.
    const newest = all.at(-1)?.id ?? 0;
    const added: Call[] = [];
    for (let link: Call | undefined = call; link && link.id > newest; link = link.parent) added.push(link);
    all.push(...added.reverse());
  }
  return all;
}

export class PackedCalls {
  /** The calls that were asked for, not counting their callers: how many, and the range of their ids. */
  readonly count: number;
  readonly firstId: number;
  readonly lastId: number;
  /** Calls that may still change, or have too many arguments, stay as they are. */
  readonly #whole: Call[] = [];
  readonly #sites: Site[] = [];
  /** For each packed call, the number of its site and a bit for each wrong guess. */
  readonly #siteNumbers: Uint16Array | Uint32Array;
  readonly #wrongGuesses: Uint32Array;
  /** The true values of those fields, in order. */
  readonly #corrections: unknown[];

  /** `current` is the innermost call in progress. */
  constructor(calls: readonly Call[], current: Call) {
    this.count = calls.length;
    this.firstId = calls.reduce((least, { id }) => Math.min(least, id), Number.POSITIVE_INFINITY);
    this.lastId = calls.reduce((most, { id }) => Math.max(most, id), 0);
    const inProgress = new Set(chainOf(current));
    const packed: Call[] = [];
    for (const call of withCallers(calls)) {
      (inProgress.has(call) || call.args.length > MAX_ARGUMENTS ? this.#whole : packed).push(call);
    }
    this.#siteNumbers = new (packed.length > 0xffff ? Uint32Array : Uint16Array)(packed.length);
    this.#wrongGuesses = new Uint32Array(packed.length);
    this.#corrections = this.#pack(packed).slice();
  }

  /** Roughly what it takes of the host's memory. */
  get byteLength(): number {
    return this.#siteNumbers.byteLength + this.#wrongGuesses.byteLength + 8 * this.#corrections.length;
  }

  /** The calls and their callers, by id. */
  unpack(): Map<number, Call> {
    const calls = new Map(this.#whole.map((call) => [call.id, call]));
    const guessers = this.#sites.map(() => new Guesser());
    let corrected = 0;
    for (const [at, siteNumber] of this.#siteNumbers.entries()) {
      const guesser = guessers[siteNumber];
      const fields: unknown[] = [];
      for (let field = 0; field <= ARGUMENT_COUNT + Number(fields[ARGUMENT_COUNT] ?? 0); field++) {
        const wasWrong = (this.#wrongGuesses[at] & (1 << field)) !== 0;
        fields.push(wasWrong ? this.#corrections[corrected++] : guesser.guess(field));
        guesser.learn(field, fields[field]);
      }
      const call = callOf(fields as Fields, this.#sites[siteNumber], calls);
      calls.set(call.id, call);
    }
    return calls;
  }

  #pack(calls: readonly Call[]): unknown[] {
    const corrections: unknown[] = [];
    const bySite = new Map<Site, { number: number; guesser: Guesser }>();
    for (let at = 0; at < calls.length; at++) {
      const { site } = calls[at];
      const known = bySite.get(site) ?? { number: this.#sites.push(site) - 1, guesser: new Guesser() };
      bySite.set(site, known);
      this.#siteNumbers[at] = known.number;
      const fields = fieldsOf(calls[at]);
      for (let field = 0; field < fields.length; field++) {
        const value = fields[field];
        if (!Object.is(value, known.guesser.guess(field))) {
          this.#wrongGuesses[at] |= 1 << field;
          corrections.push(value);
        }
        known.guesser.learn(field, value);
      }
    }
    return corrections;
  }
}
