/** Borland's own project files. */
import { decodeText } from "../../../bios/codepage.ts";
import { isSource } from "../../program/project.ts";

const BINARY_MARK = "Turbo C Project File";

/** Turbo C++ keeps its settings in binary, with the names as strings among them. */
function namesInBinary(text: string): string[] {
  return text.split(/[\p{Cc}\s]+/u).filter(isSource);
}

/** Turbo C 2.0 has a name a line, perhaps without ".C", and perhaps with its headers after it in brackets. */
function namesInText(text: string): string[] {
  const words = text.replace(/\([^)]*\)|\p{Cc}/gu, " ").match(/\S+/g) ?? [];
  return words.map((word) => (/\.[^\\/]*$/.test(word) ? word : `${word}.C`)).filter(isSource);
}

/** The names of the source files that a `.PRJ` file lists, without their folders. Libraries are passed over. */
export function sourcesInPrj(bytes: Uint8Array): string[] {
  const isBinary = decodeText(bytes.subarray(0, BINARY_MARK.length)) === BINARY_MARK;
  // Any byte outside ASCII would swallow the one after it, as the first half of a Chinese character.
  const paths = isBinary
    ? namesInBinary(decodeText(bytes.map((byte) => (byte < 0x80 ? byte : 0))))
    : namesInText(decodeText(bytes));
  return [...new Set(paths.map((path) => path.replace(/.*[\\/:]/, "")))];
}
