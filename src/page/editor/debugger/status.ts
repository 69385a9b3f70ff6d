/** What the debugger says of how things stand. */
import type { Snapshot } from "../../../debugger/snapshot.ts";
import type { Site } from "../../../program/probe.ts";
import { type Pair, say } from "../../platform/language.ts";
import { baseName } from "../../projects/workspace.ts";
import { isWaitingForKey, type StopReason } from "./debug-controller.ts";

const WORDS = {
  outdated: [
    "The project has changed, so this run is out of date. Restart, or undo the change.",
    "项目已修改，这次运行已过时。请重新开始，或撤销修改。",
  ],
  failed: ["The program could not be started.", "程序无法启动。"],
  seeking: ["Finding the place…", "正在定位…"],
  running: ["Running.", "正在运行。"],
  waiting: ["Waiting for a key at {0}.", "在 {0} 等待按键。"],
  paused: ["Paused at {0}.", "已暂停在 {0}。"],
  ended: ["The program has ended. Step back, or step through it again.", "程序已结束。可以后退，或重新单步执行。"],
  fault: ["A fault at {0}: {1}.", "{0} 处出错：{1}。"],
  pixel: ["This statement is about to draw pixel {0}, {1}.", "这条语句即将画出像素 {0}, {1}。"],
  noBreakpoint: ["It passed no breakpoint on its way here.", "此前没有经过任何断点。"],
  condition: ["The condition cannot be tested: {0}.", "无法判断条件：{0}。"],
  replay: ["Your earlier input will come again, unless you type.", "之前的输入会再次到来，除非你另行输入。"],
} satisfies Record<string, Pair>;

export type Phase = "outdated" | "failed" | "seeking" | "running" | "waiting" | "paused" | "ended" | "fault";

export function placeName(site: Site | undefined): string {
  return site ? `${baseName(site.file)}:${site.line}` : "";
}

export function phaseOf(snapshot: Snapshot): Phase {
  if (snapshot.mishap) return "fault";
  return snapshot.state === "running" && isWaitingForKey(snapshot) ? "waiting" : snapshot.state;
}

/** `isReplaying` means that the tape has input still to come. */
export function statusOf(
  phase: Phase,
  snapshot: Snapshot | undefined,
  stopReason: StopReason | undefined,
  isReplaying: boolean,
): string {
  const { site, mishap, breakpoints = [] } = snapshot ?? {};
  const sentences = [say(WORDS[phase], placeName(site), mishap ? say(mishap.text) : "")];
  if (phase === "outdated" || phase === "failed" || phase === "seeking") return sentences[0];
  const problem = breakpoints.find(({ line }) => line === site?.line)?.problem;
  if (problem && phase === "paused") sentences.push(say(WORDS.condition, say(problem)));
  if (stopReason?.kind === "pixel") sentences.push(say(WORDS.pixel, stopReason.x, stopReason.y));
  if (stopReason?.kind === "no-breakpoint") sentences.push(say(WORDS.noBreakpoint));
  if (isReplaying && sentences.length === 1) sentences.push(say(WORDS.replay));
  return sentences.join(" ");
}
