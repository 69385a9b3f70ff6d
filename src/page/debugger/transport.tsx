/** Pause, step, slow motion, the function to stop at, and the timeline. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pair, say } from "../platform/language.ts";
import { focusScreen } from "../widgets/focus.ts";
import { Action, Tick } from "../widgets/workbench.tsx";
import type { Player } from "./player.ts";
import "./debugging.css";

const WORDS = {
  run: ["Run", "运行"],
  pause: ["Pause", "暂停"],
  step: ["Step by", "单步："],
  call: ["Call", "调用"],
  function: ["Function", "函数"],
  frame: ["Frame", "帧"],
  slow: ["Slow motion", "慢动作"],
  stopAt: ["Stop at", "停在"],
  unknown: ["This program has no function named {0} to stop at.", "这个程序里没有名为 {0} 的函数可以停。"],
  timeline: ["Timeline", "时间轴"],
} as const satisfies Record<string, Pair>;

const STEPS = ["call", "function", "frame"] as const;
const MINUTE_MS = 60_000;

function clockFace(ms: number): string {
  const seconds = (ms % MINUTE_MS) / 1000;
  return `${Math.floor(ms / MINUTE_MS)}:${seconds.toFixed(3).padStart(6, "0")}`;
}

/** `names` are those of all the functions that the program can be stopped at. */
export function Transport({ player, names }: { player: Player; names: readonly string[] }): JSX.Element {
  const { snapshot, order, seeking } = player.state;
  const [dragged, setDragged] = useState(0);
  const { end = 0 } = player.tape ?? {};
  const isPaused = snapshot?.state === "paused";
  const ms = seeking ? dragged : (snapshot?.ms ?? 0);
  const { stopAt = "" } = order;
  const isUnknown = stopAt !== "" && !names.includes(stopAt);
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setDragged(currentTarget.valueAsNumber);
    player.seek(currentTarget.valueAsNumber);
  };
  return (
    <div class="transport" data-state={seeking ? "seeking" : snapshot?.state}>
      <div class="row">
        <Action pressed={isPaused || undefined} run={() => player.give({ go: isPaused ? "run" : "pause" })}>
          {say(isPaused ? WORDS.run : WORDS.pause)}
        </Action>
        <input
          type="range"
          aria-label={say(WORDS.timeline)}
          aria-valuetext={clockFace(ms)}
          max={end}
          value={ms}
          onInput={seek}
          onPointerUp={focusScreen}
        />
        <code>{clockFace(ms)}</code>
        <Tick on={order.slow ?? false} set={(slow) => player.give({ slow })}>
          {say(WORDS.slow)}
        </Tick>
      </div>
      <div class="row">
        {say(WORDS.step)}
        {STEPS.map((go) => (
          <Action key={go} run={() => player.give({ go })}>
            {say(WORDS[go])}
          </Action>
        ))}
        <label class="field">
          {say(WORDS.stopAt)}
          <input
            list="function-names"
            value={stopAt}
            aria-invalid={isUnknown}
            onInput={({ currentTarget }) => player.give({ stopAt: currentTarget.value.trim() })}
          />
        </label>
        <datalist id="function-names">
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <p role="status">{isUnknown && say(WORDS.unknown, stopAt)}</p>
    </div>
  );
}
