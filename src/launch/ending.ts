/** How a run ended, in words. */
import { type Diagnostic, formatDiagnostic, RuntimeFault } from "../compiler/index.ts";
import type { Pair } from "../program/language.ts";
import { filled, reasonOf } from "../program/refusal.ts";
import type { Outcome } from "./play.ts";

const WORDS = {
  status: ["the program ended with status {0}", "程序以状态 {0} 结束"],
  aborted: ["the program ended with status {0}: {1}", "程序以状态 {0} 结束：{1}"],
  input: ["the program was waiting for input, and there was no more", "程序在等待输入，但输入已经用完"],
  limit: [
    "the program was still running at the limit, an hour of machine time after its last key",
    "最后一次按键之后，机器时间已过一小时，程序仍在运行",
  ],
  timeout: ["the program was still running at the time limit of {0} s", "到 {0} 秒的时限时，程序仍在运行"],
} satisfies Record<string, Pair>;

/** Its place and its message, on one line. */
export function headlineOf(diagnostic: Diagnostic): Pair {
  const bare = { ...diagnostic, sourceLine: "" };
  return [formatDiagnostic(bare, "en"), formatDiagnostic(bare, "zh")];
}

/** Undefined if there is nothing to say: the program exited with 0, or its tape was over. */
export function describeEnd({ end, status, abortReason, fault }: Outcome, timeout: number): Pair | undefined {
  if (end === "fault") return fault instanceof RuntimeFault ? headlineOf(fault.diagnostic) : reasonOf(fault);
  if (end === "shots") return undefined;
  if (end !== "exit") return filled(WORDS[end], timeout);
  if (!status) return undefined;
  return abortReason ? filled(WORDS.aborted, status, abortReason) : filled(WORDS.status, status);
}
