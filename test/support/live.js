import { compile } from "../../src/compiler/index.ts";
import { Tracer } from "../../src/debugger/tracer.ts";
import { blankTape } from "../../src/program/tape.ts";
import { debug } from "../../src/worker/debug-run.ts";
import { FrameReader } from "../../src/worker/frames.ts";
import { Link } from "../../src/worker/link.ts";
import { MailboxWriter } from "../../src/worker/mailbox.ts";
import { addEntry } from "../../src/worker/tape-entries.ts";

/**
 * A worker's link with a scripted page at the other end, on a clock that passes only in sleep. `script` is a list of
 * [real ms, command], and ends with a stop. Every sleep ends `lateness` ms late.
 */
export function scriptedPage(script, lateness = 0) {
  const mailbox = new MailboxWriter();
  const due = script.toSorted(([a], [b]) => a - b);
  const page = { now: 0, reports: [], frames: new FrameReader() };
  const realTime = {
    now: () => page.now,
    sleep(ms) {
      page.now = Math.max(page.now, Math.min(page.now + ms, due[0][0])) + lateness;
      while (due[0]?.[0] <= page.now) mailbox.send(due.shift()[1]);
    },
  };
  const reports = { postMessage: (report) => page.reports.push({ ...structuredClone(report), at: page.now }) };
  const channels = { mailbox: mailbox.memory, frames: page.frames.memory, clock: new SharedArrayBuffer(4) };
  page.link = new Link({ ...channels, backlog: new SharedArrayBuffer(4), reports }, realTime);
  page.heard = (type) => page.reports.filter((report) => report.type === type);
  /** The last snapshot before a real time. */
  page.snapshot = (ms = Number.POSITIVE_INFINITY) => page.heard("snapshot").findLast(({ at }) => at < ms).snapshot;
  page.recorded = () => {
    const tape = blankTape();
    for (const report of page.reports) if (report.entry) addEntry(tape, report);
    return tape;
  };
  return page;
}

export const STOP = { type: "stop" };

export function launchOf(tape = {}, more = {}) {
  return { tape: { ...blankTape(), ...tape }, files: new Map(), ...more };
}

/** Runs a C source as T.C under the debugger. */
export function debugC(source, script, launch = launchOf()) {
  const page = scriptedPage(script);
  const tracer = new Tracer();
  const read = (name) => (name === "T.C" ? new TextEncoder().encode(source) : undefined);
  debug(page.link, launch, tracer, compile(["T.C"], { read, probe: tracer, cpu: "unlimited" }).program);
  return page;
}
