import type { Site } from "../program/probe.ts";

/** One call, of the program's own function or of the library. Its box bounds all that it has drawn. */
export interface Call {
  /** Later calls have higher numbers. */
  readonly id: number;
  readonly parent: Call | undefined;
  readonly name: string;
  readonly args: readonly unknown[];
  readonly site: Site;
  readonly isLibrary: boolean;
  result: unknown;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A call as the page is told of it. */
export interface CallView {
  id: number;
  name: string;
  /** Such as `bar(1, 2, 3, 4)` or `rand() → 346`. */
  text: string;
  site: Site;
  isLibrary: boolean;
  depth: number;
  box?: readonly [left: number, top: number, right: number, bottom: number];
}

const MAX_SHOWN = 40;
const WAITS: readonly string[] = ["delay", "sleep"];
const LOOKS: readonly string[] = ["kbhit", "bioskey"];

/** Whether the call only passed the time, or looked for a key and found none. */
export function isIdle({ name, result }: Call): boolean {
  return WAITS.includes(name) || (LOOKS.includes(name) && !result);
}

/** An argument or result as JSON can hold it. Buffers and files are only named. */
export function plainValue(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return `<${value.byteLength} bytes>`;
  if (value instanceof Set) return [...value];
  return "flush" in value ? "<file>" : value;
}

function shown(value: unknown): string {
  const text =
    JSON.stringify(plainValue(value))
      ?.replace(/^"(<.*>)"$/, "$1")
      .replace(/"(\w+)":/g, "$1:") ?? "";
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** The call and its callers, the outermost first. */
export function chainOf(call: Call | undefined): Call[] {
  const chain: Call[] = [];
  for (let link = call; link; link = link.parent) chain.push(link);
  return chain.reverse();
}

export function viewOf(call: Call, depth: number): CallView {
  const { id, name, args, site, isLibrary, result, left, top, right, bottom } = call;
  const text = `${name}(${args.map(shown).join(", ")})${result === undefined ? "" : ` → ${shown(result)}`}`;
  return { id, name, text, site, isLibrary, depth, box: left <= right ? [left, top, right, bottom] : undefined };
}
