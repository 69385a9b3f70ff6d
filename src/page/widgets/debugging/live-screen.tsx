/** The screen of the Learn view. Pointing at a pixel names the call that drew it. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CallView } from "../../../debug/call.ts";
import { COMMON } from "../../platform/common-words.ts";
import type { Player } from "../../platform/debugging/player.ts";
import { pixelUnder } from "../../platform/input/mouse.ts";
import { type Pair, useSay } from "../../platform/language.ts";
import { useStore } from "../../platform/store.ts";
import { focusScreen, SCREEN_ID } from "../focus.ts";
import { Picture } from "../workbench.tsx";

const WORDS = {
  pixel: ["Pixel {0}, {1} has colour {2}: ", "像素 {0}, {1} 的颜色为 {2}："],
  ended: ["The program has ended.", "程序已结束。"],
} as const satisfies Record<string, Pair>;

/** Callers by name, and the call itself in full: `gamehandle › refzxp › hfk › bar(…)`. */
export function breadcrumbs(chain: readonly CallView[]): string {
  return chain
    .map(({ name, text }, at) => (at === chain.length - 1 ? text : name))
    .slice(-6)
    .join(" › ");
}

export function LiveScreen({ player, pointed }: { player: Player; pointed: CallView | undefined }): JSX.Element {
  const say = useSay();
  const { snapshot, error, order } = useStore(player);
  const { width = 640, height = 480 } = player.display.frame ?? {};
  const picked = order.pick ? snapshot?.picked : undefined;
  const box = (pointed ?? picked?.chain.at(-1) ?? (snapshot?.state === "paused" ? snapshot.stack.at(-1) : undefined))
    ?.box;
  const pick = (event: PointerEvent): void =>
    player.give({ pick: pixelUnder(event, player.display.element, width, height) });
  useLayoutEffect(focusScreen, []);
  return (
    <>
      <div
        id={SCREEN_ID}
        role="application"
        aria-label={say(COMMON.screen)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the screen takes keys, which its role says.
        tabIndex={0}
        data-lit={snapshot !== undefined}
        onPointerMove={pick}
        onPointerDown={pick}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && player.give({ pick: null })}
      >
        <Picture display={player.display} label={say(COMMON.screen)} />
        {box && (
          <svg class="marks" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
            <rect x={box[0] - 1} y={box[1] - 1} width={box[2] - box[0] + 3} height={box[3] - box[1] + 3} />
          </svg>
        )}
        {error && (
          <div class="crash" role="alert">
            <p>{error}</p>
          </div>
        )}
      </div>
      <p class="whereabouts">
        {picked ? say(WORDS.pixel, picked.x, picked.y, picked.colour) : snapshot?.state === "ended" && say(WORDS.ended)}
        <code>{breadcrumbs(picked?.chain ?? snapshot?.stack ?? [])}</code>
      </p>
    </>
  );
}
