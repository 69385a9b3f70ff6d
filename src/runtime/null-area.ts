/**
 * The start of the data segment, where a near null pointer leads. Turbo C keeps its messages there:
 *
 *   00  four zeros   04  a notice, for which ours stands   2F  the messages
 *
 * So a program that reads through such a pointer finds text, not zeros, and some end only because of that.
 */
import { fromBytes } from "../../bios/codepage.ts";
import { fputs } from "../turboc/stdio.ts";
import { NULL } from "./layout.ts";
import { byHandle } from "./libc/handles.ts";
import type { Runtime } from "./runtime.ts";

const WATCHED = "\0\0\0\0Turbo VGA - a null pointer has led to here\0";
const MESSAGES = "Null pointer assignment\r\nDivide error\r\nAbnormal program termination\r\n";
const STANDARD_ERROR = 2;

export function fillNullArea({ memory, model }: Runtime): void {
  if (model.data === "near") memory.setText(NULL, WATCHED + MESSAGES);
}

/** At the end of a program, Turbo C looks whether the first bytes are as they were. */
export function checkNullArea({ memory, model }: Runtime): void {
  if (model.data !== "near") return;
  const found = fromBytes(memory.read(NULL, WATCHED.length));
  if (found !== WATCHED) fputs("Null pointer assignment\n", byHandle(STANDARD_ERROR));
}
