/** A file's bytes on their way to the worker, in a command of JSON. */
import { toByteArray } from "../../bios/codepage-437.ts";

/**
 * `fromBytes` suits C's short strings, and takes seconds over megabytes. Browsers read "latin1" as Windows-1252, which
 * changes 80h to 9Fh, but a byte widened to 16 bits keeps its value.
 */
export function toBase64(bytes: Uint8Array): string {
  return btoa(new TextDecoder("utf-16le").decode(new Uint16Array(bytes)));
}

export function fromBase64(text: string): Uint8Array {
  return toByteArray(atob(text));
}
