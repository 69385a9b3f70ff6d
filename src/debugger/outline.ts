/** The latest calls as an outline, in which each stands under its callers. */
import { type Call, type CallView, chainOf, isIdle, MAX_CALLERS, viewOf } from "./call.ts";

export interface TraceFilter {
  /** Words, of which one must be part of the name of the call or of a caller. */
  text: string;
  showsIdle: boolean;
}

function testFor({ text, showsIdle }: TraceFilter): (call: Call) => boolean {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const isNamed = ({ name }: Call): boolean => words.some((word) => name.toLowerCase().includes(word));
  return (call): boolean => {
    if (isNamed(call)) return true;
    if (isIdle(call) && !showsIdle) return false;
    return words.length === 0 || chainOf(call).some(isNamed);
  };
}

/** At most `limit` of the calls that pass the filter, with their callers, the newest last. */
export function outline(newestFirst: Iterable<Call>, filter: TraceFilter, limit: number): CallView[] {
  const passes = testFor(filter);
  const chosen: Call[] = [];
  for (const call of newestFirst) {
    if (chosen.length === limit) break;
    if (passes(call)) chosen.push(call);
  }
  let above: Call[] = [];
  return chosen.reverse().flatMap((call) => {
    const chain = chainOf(call);
    const rows = chain.flatMap((link, depth) => (link === above[depth] ? [] : [viewOf(link, depth)]));
    above = chain;
    return rows.slice(-MAX_CALLERS);
  });
}
