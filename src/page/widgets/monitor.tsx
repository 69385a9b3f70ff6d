import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf } from "../../program/project.ts";
import { COMMON } from "../platform/common-words.ts";
import type { Computer } from "../platform/computer.ts";
import { download } from "../platform/download.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { changeSettings, settings } from "../platform/storage/settings.ts";
import { useStore } from "../platform/store.ts";
import { focusScreen, SCREEN_ID } from "./focus.ts";
import { reportLoadFailure } from "./hooks.ts";
import { Icon, type IconName } from "./icons.tsx";

const WORDS = {
  crashed: ["The program has stopped", "程序已停止"],
  restart: ["Restart", "重新启动"],
  sharp: ["Sharp pixels", "清晰像素"],
  mute: ["Mute", "静音"],
  screenshot: ["Screenshot", "截图"],
  fullscreen: ["Fullscreen", "全屏"],
  reset: ["Reset", "复位"],
} satisfies Record<string, Pair>;

function Knob({ name, pressed, run }: { name: IconName; pressed?: boolean; run(): void }): JSX.Element {
  const label = useSay()(WORDS[name]);
  return (
    <button type="button" class="knob" title={label} aria-label={label} aria-pressed={pressed} onClick={run}>
      <Icon name={name} />
    </button>
  );
}

async function saveScreenshot({ display, router }: Computer): Promise<void> {
  const { encodePng } = await import("../../worker/png.ts");
  if (display.frame) download(`${nameOf(router.state.program)}.png`, encodePng(display.frame), "image/png");
}

function toggleFullscreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** With `notice`, that is shown in place of the picture. */
export function Monitor({ computer, notice }: { computer: Computer; notice?: string }): JSX.Element {
  const say = useSay();
  const { crt, muted } = useStore(settings);
  const { lit, crash } = useStore(computer.status);
  const tube = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    tube.current?.append(computer.display.element);
    focusScreen();
  }, [computer]);
  return (
    <div class="stage">
      <div class="monitor">
        <div class="recess">
          <div
            id={SCREEN_ID}
            ref={tube}
            role="application"
            aria-label={say(COMMON.screen)}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the screen takes keys, which its role says.
            tabIndex={0}
            data-lit={lit}
          />
          {notice && <p class="standby">{notice}</p>}
          {crash !== undefined && (
            <div class="crash" role="alert">
              <h2>{say(WORDS.crashed)}</h2>
              <p>{crash}</p>
              <button type="button" class="button" onClick={() => computer.reset()}>
                {say(WORDS.restart)}
              </button>
            </div>
          )}
        </div>
        <div class="chin">
          <span class="badge" aria-hidden="true">
            Turbo <b>VGA</b>
          </span>
          <Knob name="sharp" pressed={!crt} run={() => changeSettings({ crt: !crt })} />
          <Knob name="mute" pressed={muted} run={() => changeSettings({ muted: !muted })} />
          <Knob name="screenshot" run={() => saveScreenshot(computer).catch(reportLoadFailure)} />
          {document.fullscreenEnabled && <Knob name="fullscreen" run={toggleFullscreen} />}
          <Knob name="reset" run={() => computer.reset()} />
          <span class={lit && crash === undefined ? "lamp lit" : "lamp"} />
        </div>
      </div>
    </div>
  );
}
