/** DOS's console device, CON: the keyboard as a stream of bytes, and the screen as a teletype. */
import { BACKSPACE, CARRIAGE_RETURN, LINE_FEED, teletype } from "../../../bios/teletype.ts";
import { machine, perProcess } from "../process.ts";

const ESCAPE = 0x1b;

/** A key with no ASCII code is read as 0 and then its scan code, which waits here. */
const device = perProcess((): { scanCode: number | undefined } => ({ scanCode: undefined }));

export function keyWaiting(): boolean {
  if (device().scanCode !== undefined || !machine().keyboard.empty) return true;
  machine().poll();
  return !machine().keyboard.empty;
}

export function readByte(): number {
  const state = device();
  const { scanCode } = state;
  state.scanCode = undefined;
  if (scanCode !== undefined) return scanCode;
  const code = machine().readKey();
  const isExtended = (code & 0xff) === 0 || ((code & 0xff) === 0xe0 && code > 0xff);
  if (isExtended) state.scanCode = code >> 8;
  return isExtended ? 0 : code & 0xff;
}

export function writeText(text: string): void {
  for (let at = 0; at < text.length; at++) teletype(machine(), text.charCodeAt(at));
}

/** DOS's line input: echoes, takes Backspace and Esc, and ends at Enter, which is echoed as a carriage return. */
export function readLine(limit: number): string {
  let line = "";
  for (let byte = readByte(); byte !== CARRIAGE_RETURN; byte = readByte()) {
    if (byte === 0) {
      readByte();
    } else if (byte === BACKSPACE || byte === ESCAPE) {
      const erased = byte === ESCAPE ? line.length : Math.min(1, line.length);
      writeText("\b \b".repeat(erased));
      line = line.slice(0, line.length - erased);
    } else if (line.length < limit && byte !== LINE_FEED) {
      line += String.fromCharCode(byte);
      writeText(line.slice(-1));
    }
  }
  writeText("\r");
  return line;
}
