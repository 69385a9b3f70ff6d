/** The screen as it was a moment ago, enlarged to single pixels, with the coordinates and the colour of one. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { colourCount, pixelText } from "../../../bios/frame-colours.ts";
import type { Frame } from "../../../bios/scan-out.ts";
import { COLOURS } from "../../compiler/manual/topic.ts";
import { pixelUnder } from "../platform/input/mouse.ts";
import { type Pair, say } from "../platform/language.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Action } from "../widgets/workbench.tsx";
import { FrameCanvas } from "./printout.tsx";

export const ZOOM: Pair = ["Zoom", "放大镜"];

const WORDS = {
  pixel: ["x = {0}, y = {1}, colour {2}", "x = {0}，y = {1}，颜色 {2}"],
  picture: ["The enlarged screen. The arrows move from pixel to pixel.", "放大的屏幕。用方向键逐个像素移动。"],
} satisfies Record<string, Pair>;

const SCALES = [1, 2, 4, 8, 16, 32];
/** From this scale up there is room for lines between the pixels. */
const GRID_FROM = 8;
const LONG_STEP = 10;

const MOVES: Readonly<Record<string, { dx: number; dy: number }>> = {
  ArrowLeft: { dx: -1, dy: 0 },
  ArrowRight: { dx: 1, dy: 0 },
  ArrowUp: { dx: 0, dy: -1 },
  ArrowDown: { dx: 0, dy: 1 },
};

function colourAt(frame: Frame, x: number, y: number): string {
  const text = pixelText(frame, x, y);
  return colourCount(frame) === 16 ? `${text} (${COLOURS.names[Number(text)]})` : text;
}

function clamp(value: number, size: number): number {
  return Math.max(0, Math.min(size - 1, value));
}

interface Props {
  frame: Frame;
  /** The pixel to begin at; by default, the middle. */
  start?: { x: number; y: number };
  onClose(): void;
  /** More to say or do about the chosen pixel. */
  children?(x: number, y: number): ComponentChildren;
}

export function Magnifier({ frame, start, onClose, children }: Props): JSX.Element {
  const { width, height } = frame;
  const [scale, setScale] = useState(4);
  const [{ x, y }, setPixel] = useState(start ?? { x: width >> 1, y: height >> 1 });
  const marker = useRef<HTMLDivElement>(null);
  // The dialog has no size until it has been shown.
  useLayoutEffect(() => {
    requestAnimationFrame(() => marker.current?.scrollIntoView({ block: "center", inline: "center" }));
  }, [scale]);

  // After a click the pixel stays, so that the pointer can go to the buttons about it.
  const isPinned = useRef(false);
  const point = (event: PointerEvent): void => {
    if (event.buttons !== 0) isPinned.current = true;
    else if (isPinned.current) return;
    const [column, row] = pixelUnder(event, event.currentTarget as Element, width, height);
    setPixel({ x: column, y: row });
  };
  const move = (event: KeyboardEvent): void => {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    const length = event.shiftKey ? LONG_STEP : 1;
    setPixel({ x: clamp(x + length * step.dx, width), y: clamp(y + length * step.dy, height) });
    requestAnimationFrame(() => marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  };
  const sizes = { "--scale": `${scale}px`, "--width": width, "--x": x, "--y": y };
  return (
    <Dialog title={say(ZOOM)} onClose={onClose}>
      <div class="row">
        {SCALES.map((each) => (
          <Action key={each} pressed={each === scale} run={() => setScale(each)}>
            {each}×
          </Action>
        ))}
        <output>{say(WORDS.pixel, x, y, colourAt(frame, x, y))}</output>
        {children?.(x, y)}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows, which its role says. */}
      <div class="magnifier" role="application" aria-label={say(WORDS.picture)} tabIndex={0} onKeyDown={move}>
        <div class={scale >= GRID_FROM ? "enlarged-picture grid-lines" : "enlarged-picture"} style={sizes}>
          <FrameCanvas frame={frame} onPointerMove={point} onPointerDown={point} />
          <div class="marker" ref={marker} />
        </div>
      </div>
    </Dialog>
  );
}
