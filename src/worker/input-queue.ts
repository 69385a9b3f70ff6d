/** The player's input between its coming and the next wait. */
import { Shift } from "../../bios/key-signals.ts";
import type { InputCommand } from "./live-input.ts";

const F1 = 0x3b;
const F10 = 0x44;
const F11 = 0x85;
const F12 = 0x86;

function isFunctionKey(code: number): boolean {
  const scanCode = code >> 8;
  return (scanCode >= F1 && scanCode <= F10) || scanCode === F11 || scanCode === F12;
}

/** Whether the command means that the player wants to play. */
export function isTyping(command: InputCommand): boolean {
  return command.type === "down" || command.type === "text" || (command.type === "mouse" && command.buttons !== 0);
}

export class InputQueue {
  #commands: InputCommand[] = [];
  #shifts = 0;

  /** Whether any of it goes onto the tape, and so needs a time even while the machine is paused. */
  get needsTime(): boolean {
    return this.#commands.some(({ type }) => type === "down" || type === "shifts" || type === "mouse");
  }

  get keys(): number[] {
    return this.#commands.flatMap((command) => {
      if (command.type === "text") return command.codes.filter((code) => typeof code === "number");
      return command.type === "down" ? [command.code] : [];
    });
  }

  /** A shortcut such as Ctrl+C or F11 is meant for the browser, and must not cost a replay the rest of its tape. */
  add(command: InputCommand, isReplaying: boolean): void {
    if (command.type === "shifts") this.#shifts = command.shifts;
    const isChord = (this.#shifts & (Shift.ctrl | Shift.alt)) !== 0;
    const isShortcut = command.type === "down" && (isChord || isFunctionKey(command.code));
    if (!isShortcut || !isReplaying) this.#commands.push(command);
  }

  takeAll(): InputCommand[] {
    return this.#commands.splice(0);
  }
}
