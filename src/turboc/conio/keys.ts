/** `conio.h`: the keyboard. */
import { CARRIAGE_RETURN } from "../../../bios/teletype.ts";
import { keyWaiting, readByte, readLine, writeText } from "../io/console.ts";
import { dosString } from "../io/format.ts";
import { type ByteSource, EOF, listTargets, type ScanPointer, scan } from "../io/scan.ts";
import { perProcess, rules } from "../process.ts";
import { putch } from "./screen.ts";

const PASSWORD_LENGTH = 8;

/** What `ungetch` has put back. */
const pushedBack = perProcess((): { byte?: number } => ({}));

/** −1 if a key is waiting, else 0. */
export function kbhit(): number {
  if (pushedBack().byte !== undefined && rules().kbhitSeesUngetch) return 1;
  return keyWaiting() ? -1 : 0;
}

/** Waits for a key and gives its ASCII code. A key without one gives 0, and the next call its scan code. */
export function getch(): number {
  const { byte } = pushedBack();
  pushedBack().byte = undefined;
  return byte ?? readByte();
}

/** As `getch`, and shows the character as `putch` does. */
export function getche(): number {
  const wasPutBack = pushedBack().byte !== undefined;
  const byte = getch();
  if (!wasPutBack) putch(byte);
  return byte;
}

export function ungetch(ch: number): number {
  if (pushedBack().byte !== undefined) return EOF;
  pushedBack().byte = ch & 0xff;
  return ch;
}

/** `str[0]` is the room for the line and its NUL. The length goes to `str[1]`, and the line from `str[2]` on. */
export function cgets(str: Uint8Array): string {
  const line = str[0] === 0 ? "" : readLine(Math.min(str[0], str.length - 2) - 1);
  str[1] = line.length;
  for (let at = 0; at <= line.length; at++) str[2 + at] = line.charCodeAt(at) || 0;
  return line;
}

export function getpass(prompt: string): string {
  writeText(dosString(prompt));
  let password = "";
  for (let byte = getch(); byte !== CARRIAGE_RETURN; byte = getch()) {
    if (password.length < PASSWORD_LENGTH) password += String.fromCharCode(byte);
  }
  writeText("\r\n");
  return password;
}

/** The keyboard as `cscanf` reads it. */
export const echoedKeys: ByteSource = { get: getche, unget: ungetch };

export function cscanf(pattern: string, ...pointers: ScanPointer[]): number {
  return scan(echoedKeys, pattern, listTargets(pointers));
}
