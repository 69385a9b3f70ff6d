/** The debugger's buttons and keys. The keys that Turbo C had do what they did there, and with Shift the reverse. */
import type { ComponentChildren, JSX } from "preact";
import type { Go } from "../../../debugger/order.ts";
import type { Site } from "../../../program/probe.ts";
import { type Pair, say } from "../../platform/language.ts";
import { focusScreen } from "../../widgets/focus.ts";
import { Action } from "../../widgets/workbench.tsx";
import { useShortcuts } from "../use-shortcuts.ts";
import type { DebugController } from "./debug-controller.ts";
import type { Phase } from "./status.ts";

const WORDS = {
  steps: ["Steps", "单步执行"],
  continue: ["Continue", "继续"],
  pause: ["Pause", "暂停"],
  into: ["Into", "步入"],
  over: ["Over", "步过"],
  out: ["Out", "步出"],
  cursor: ["To cursor", "到光标处"],
  back: ["Step back", "后退一步"],
  backInto: ["Back into", "退入函数"],
  runBack: ["Run back", "退到断点"],
  restart: ["Restart", "重新开始"],
} satisfies Record<string, Pair>;

interface Command {
  label: Pair;
  key?: string;
  isOn: boolean;
  run(): void;
}

interface Props {
  controller: DebugController;
  phase: Phase;
  /** Whether there is anything before the present place, and any breakpoint. */
  canGoBack: boolean;
  hasBreakpoints: boolean;
  cursor(): Site | undefined;
  restart(go?: Go): void;
  children: ComponentChildren;
}

export function Controls({
  controller,
  phase,
  canGoBack,
  hasBreakpoints,
  cursor,
  restart,
  children,
}: Props): JSX.Element {
  const isRunning = phase === "running" || phase === "waiting";
  const isUsable = phase !== "outdated" && phase !== "failed";
  const goesOn = isUsable && phase !== "fault";
  const goesBack = isUsable && canGoBack;
  const forward = (go: Go): void => {
    if (go === "run") focusScreen();
    if (phase !== "ended") controller.forward(go, cursor());
    else restart(go === "over" || go === "out" ? "line" : go);
  };
  const commands: Command[] = [
    isRunning
      ? { label: WORDS.pause, key: "F9", isOn: true, run: () => controller.pause() }
      : { label: WORDS.continue, key: "F9", isOn: goesOn, run: () => forward("run") },
    { label: WORDS.into, key: "F7", isOn: goesOn, run: () => forward("line") },
    { label: WORDS.over, key: "F8", isOn: goesOn, run: () => forward("over") },
    { label: WORDS.out, key: "Alt+F8", isOn: goesOn, run: () => forward("out") },
    { label: WORDS.cursor, key: "F4", isOn: goesOn, run: () => forward("cursor") },
    { label: WORDS.back, key: "Shift+F8", isOn: goesBack, run: () => controller.stepBack() },
    { label: WORDS.backInto, key: "Shift+F7", isOn: goesBack, run: () => controller.backInto() },
    { label: WORDS.runBack, key: "Shift+F9", isOn: goesBack && hasBreakpoints, run: () => controller.runBack() },
    { label: WORDS.restart, isOn: true, run: () => restart() },
  ];
  // A key whose command is off is kept from the browser all the same.
  const byKey = commands.flatMap(({ key, isOn, run }) => (key ? [[key, () => isOn && run()]] : []));
  useShortcuts(Object.fromEntries(byKey));
  return (
    <div class="debug-controls">
      <p role="status" data-phase={phase}>
        {children}
      </p>
      <fieldset aria-label={say(WORDS.steps)}>
        {commands.map(({ label, key, isOn, run }, at) => (
          <Action key={at} run={run} disabled={!isOn} title={key}>
            {say(label)}
            {key && (
              <span class="shortcut" aria-hidden="true">
                {key.replace("Shift+", "⇧")}
              </span>
            )}
          </Action>
        ))}
      </fieldset>
    </div>
  );
}
