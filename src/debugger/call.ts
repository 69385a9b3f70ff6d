import type { Site } from "../program/probe.ts";

/**
 * One call, of the program's own function or of the library. Its box bounds all that it has drawn. A statement that
 * writes to video memory by itself is recorded like a call of the library, with no name.
 */
export interface Call {
  /** Later calls have higher numbers. */
  readonly id: number;
  readonly parent: Call | undefined;
  readonly name: string;
  readonly args: readonly unknown[];
  /** The definition of a function of the program's own. For anything else it is the same as `from`. */
  readonly site: Site;
  /** The caller's line. `main` has none. */
  readonly from: Site | undefined;
  /** The number of the statement that made the call; see `Tracer.statement`. */
  readonly statement: number;
  readonly isLibrary: boolean;
  result: unknown;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A call as the page is told of it. */
export interface CallView extends Pick<Call, "id" | "name" | "site" | "from" | "statement" | "isLibrary"> {
  /** Such as `bar(1, 2, 3, 4)` or `rand() → 346`. */
  text: string;
  /** The function that it was called from, or "". */
  caller: string;
  depth: number;
  box?: Box;
}

/** Of a deep recursion, only the innermost callers are listed. */
export const MAX_CALLERS = 40;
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
  const json = JSON.stringify(plainValue(value)) ?? "";
  // A buffer's name and a struct's fields read better without JSON's quotes.
  const text = json.replace(/^"(<.*>)"$/, "$1").replace(/"(\w+)":/g, "$1:");
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

function textOf({ name, args, result }: Call): string {
  if (name === "") return "";
  const call = `${name}(${args.map(shown).join(", ")})`;
  return result === undefined ? call : `${call} → ${shown(result)}`;
}

export function later(a: Call | undefined, b: Call | undefined): Call | undefined {
  return (b?.id ?? 0) > (a?.id ?? 0) ? b : a;
}

/** The call and its callers, the outermost first. */
export function chainOf(call: Call | undefined): Call[] {
  const chain: Call[] = [];
  for (let link = call; link; link = link.parent) chain.push(link);
  return chain.reverse();
}

export function viewOf(call: Call, depth: number): CallView {
  const { id, name, site, from, statement, isLibrary, left, top, right, bottom } = call;
  const box: Box | undefined = left <= right ? [left, top, right, bottom] : undefined;
  return {
    id,
    name,
    site,
    from,
    statement,
    isLibrary,
    text: textOf(call),
    caller: call.parent?.name ?? "",
    depth,
    box,
  };
}

/** The call under its callers, the outermost first. */
export function viewsOf(call: Call | undefined): CallView[] {
  return chainOf(call).slice(-MAX_CALLERS).map(viewOf);
}

/** As a compiler names a line. */
export function siteName({ file, line }: Site): string {
  return `${file}:${line}`;
}

/** Callers by name, and the call itself in full. A statement's own write shows as the function that it is in. */
export function crumbsOf(chain: readonly CallView[]): string[] {
  const crumbs = chain.map(({ name, text }, at) => (at === chain.length - 1 ? text : name));
  return crumbs.filter((crumb) => crumb !== "");
}
