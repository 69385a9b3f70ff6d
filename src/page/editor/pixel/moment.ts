/** A moment of an ordinary run, about whose picture the user may ask while the run goes on. */
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../../../bios/scan-out.ts";
import { copyOf } from "../../platform/display/frame-copy.ts";
import { pixelUnder } from "../../platform/input/mouse.ts";
import type { Computer } from "../../session/computer.ts";
import type { ProgramTape } from "../../session/tape-recorder.ts";
import type { RunState } from "../use-running.ts";

export interface Moment {
  frame: Frame;
  /** It ends at the moment. */
  tape: ProgramTape;
  /** Whether the program had ended, or had run into a fault. */
  isOver: boolean;
}

export interface ClickedPixel {
  moment: Moment;
  x: number;
  y: number;
}

export function presentMoment({ display: { frame }, tape }: Computer, state: RunState): Moment | undefined {
  return frame && tape && { frame: copyOf(frame), tape, isOver: state === "ended" || state === "failed" };
}

/**
 * The pixel that was last clicked, until the run's state changes. While a program that uses the mouse is running, clicks
 * are its own.
 */
export function useClickedPixel(computer: Computer, state: RunState): ClickedPixel | undefined {
  const [clicked, setClicked] = useState<ClickedPixel>();
  const { display, session } = computer;
  useEffect(() => {
    const pick = (event: PointerEvent): void => {
      const isProgramsClick = state === "running" && display.frame?.hasMouse;
      const moment = event.button === 0 && !isProgramsClick ? presentMoment(computer, state) : undefined;
      const pixel = moment && pixelUnder(event, display.element, moment.frame.width, moment.frame.height);
      setClicked(pixel && { moment, x: pixel[0], y: pixel[1] });
    };
    setClicked(undefined);
    display.element.addEventListener("pointerup", pick);
    return (): void => display.element.removeEventListener("pointerup", pick);
  }, [computer, state, session.runs]);
  return clicked;
}
