/** The screen of a machine under the debugger. Pointing at a pixel names the call and the line that drew it. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Box, type CallView, crumbsOf, siteName } from "../../debugger/call.ts";
import type { Picked } from "../../debugger/snapshot.ts";
import type { Site } from "../../program/probe.ts";
import { COMMON } from "../platform/common-words.ts";
import { pixelUnder } from "../platform/input/mouse.ts";
import { type Pair, say } from "../platform/language.ts";
import { focusScreen, SCREEN_ID } from "../widgets/focus.ts";
import { Picture } from "../widgets/workbench.tsx";
import type { Player } from "./player.ts";
import "./debugging.css";

const WORDS = {
  drawn: [
    "Pixel {0}, {1} has colour {2}, from {3} (click to open): ",
    "像素 {0}, {1} 的颜色为 {2}，来自 {3}（点击打开）：",
  ],
  undrawn: ["Pixel {0}, {1} has colour {2}. Nothing has drawn it.", "像素 {0}, {1} 的颜色为 {2}。它还没有被画过。"],
  ended: ["The program has ended.", "程序已结束。"],
} as const satisfies Record<string, Pair>;

type Pixel = readonly [x: number, y: number];

const CRUMBS_SHOWN = 6;

/** Such as `gamehandle › refzxp › hfk › bar(…)`. */
export function breadcrumbs(chain: readonly CallView[]): string {
  return crumbsOf(chain).slice(-CRUMBS_SHOWN).join(" › ");
}

function Outline({ box, width, height }: { box: Box; width: number; height: number }): JSX.Element {
  const [left, top, right, bottom] = box;
  return (
    <svg class="marks" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <rect x={left - 1} y={top - 1} width={right - left + 3} height={bottom - top + 3} />
    </svg>
  );
}

interface Props {
  player: Player;
  /** A call whose drawing is to be outlined. */
  pointed?: CallView;
  /** Where a line is shown, if not in its own file. */
  shownAt?(site: Site): Site;
  /** Said while no pixel is pointed at, in place of where the program is. */
  hint?: string;
  /** Whether the pointer picks pixels just now. By default it always does. */
  picks?(): boolean;
  /** A pixel that something has drawn was clicked. */
  onChoose(picked: Picked): void;
}

export function LiveScreen({ player, pointed, shownAt, hint, picks = () => true, onChoose }: Props): JSX.Element {
  const { snapshot, error, order } = player.state;
  const { width = 640, height = 480 } = player.display.frame ?? {};
  const picked = order.pick ? snapshot?.picked : undefined;
  const maker = picked?.chain.at(-1);
  const stack = hint === undefined ? snapshot?.stack : undefined;
  const stoppedIn = snapshot?.state === "paused" ? stack?.at(-1) : undefined;
  const box = (pointed ?? maker ?? stoppedIn)?.box;

  const pixelOf = (event: MouseEvent): Pixel => pixelUnder(event, player.display.element, width, height);
  const pick = (pixel: Pixel): void => {
    if (picks() || order.pick) player.give({ pick: picks() ? pixel : null });
  };
  // A click's own place is rounded, and may be a pixel or two from the one that was pointed at.
  const pressed = useRef<Pixel>();
  // A click may come before the worker has said who drew its pixel.
  const [clicked, setClicked] = useState<Pixel>();
  useEffect(() => {
    const answer = snapshot?.picked;
    if (!clicked || answer?.x !== clicked[0] || answer.y !== clicked[1]) return;
    setClicked(undefined);
    if (answer.chain.length > 0) onChoose(answer);
  }, [clicked, snapshot]);
  useLayoutEffect(focusScreen, []);

  const lead = (): string => {
    if (!picked) return hint ?? (snapshot?.state === "ended" ? say(WORDS.ended) : "");
    const { x, y, colour } = picked;
    if (!maker) return say(WORDS.undrawn, x, y, colour);
    return say(WORDS.drawn, x, y, colour, siteName(shownAt?.(maker.site) ?? maker.site));
  };
  return (
    <>
      <div class="live-screen">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: its keys are the program's, and the Trace panel opens any call. */}
        <div
          id={SCREEN_ID}
          role="application"
          aria-label={say(COMMON.screen)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the screen takes keys, which its role says.
          tabIndex={0}
          data-lit={snapshot !== undefined}
          onPointerMove={(event) => pick(pixelOf(event))}
          onPointerDown={(event) => {
            pressed.current = pixelOf(event);
          }}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && player.give({ pick: null })}
          onClick={(event) => {
            const pixel = pressed.current ?? pixelOf(event);
            pick(pixel);
            if (picks()) setClicked(pixel);
          }}
        >
          <Picture display={player.display} label={say(COMMON.screen)} />
          {box && <Outline box={box} width={width} height={height} />}
          {error && (
            <div class="crash" role="alert">
              <p>{error}</p>
            </div>
          )}
        </div>
      </div>
      <p class="whereabouts">
        {lead()}
        <code>{breadcrumbs(picked?.chain ?? stack ?? [])}</code>
      </p>
    </>
  );
}
