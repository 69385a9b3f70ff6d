/** For the edits that the user does not type, such as a rename. They must leave a source file's other bytes as they are. */
import { fromBytes, toByteArray } from "../../../bios/codepage-437.ts";
import { decode, decodeSource, encodingOf } from "../../compiler/encoding.ts";
import { type Edit, edited } from "../../navigation/edits.ts";
import { encodeExactly, LINES, partsOf, rewrite, Unencodable } from "./source-bytes.ts";

/** Where in a line's bytes the name at a column starts. The second byte of a Chinese character may look like a letter. */
function byteOffsetOf(line: string, name: string, column: number, encoding: string): number {
  for (let at = line.indexOf(name); at >= 0; at = line.indexOf(name, at + 1)) {
    const text = decode(toByteArray(line.slice(0, at + name.length)), encoding);
    if (text.length === column + name.length && text.endsWith(name)) return at;
  }
  throw new Error(`${name} is not at column ${column + 1}`);
}

/** Each edit is of the file's text, lies within a line, and replaces ASCII with ASCII. */
export function withNamesReplaced(file: Uint8Array, ofProject: string | undefined, edits: readonly Edit[]): Uint8Array {
  const encoding = encodingOf(file, ofProject);
  const text = decodeSource(file, ofProject);
  if (encoding.startsWith("utf-16")) return rewrite(file, encoding, edited(text, edits));
  const bytes = fromBytes(file);
  const lines = [...bytes.matchAll(LINES)];
  let number = 0;
  let position = 0;
  const ofBytes = edits.map(({ from, to, insert }) => {
    number += text.slice(position, from).split("\n").length - 1;
    position = from;
    const { 0: line, index } = lines[number];
    const column = from - (text.lastIndexOf("\n", from) + 1);
    const start = index + byteOffsetOf(line, text.slice(from, to), column, encoding);
    return { from: start, to: start + to - from, insert };
  });
  return toByteArray(edited(bytes, ofBytes));
}

function survivesEncoding(line: string, encoding: string): boolean {
  try {
    return fromBytes(encodeExactly(decode(toByteArray(line), encoding), encoding)) === line;
  } catch (error) {
    if (error instanceof Unencodable) return false;
    throw error;
  }
}

/** The numbers of the lines that would not get their bytes back if they were edited: half a Chinese character, say. */
export function fragileLines(file: Uint8Array, ofProject: string | undefined): number[] {
  const encoding = encodingOf(file, ofProject);
  if (encoding.startsWith("utf-16")) return [];
  const { body } = partsOf(fromBytes(file));
  const isFragile = (line: string): boolean => /[\x80-\xff]/.test(line) && !survivesEncoding(line, encoding);
  return (body.match(LINES) ?? []).flatMap((line, at) => (isFragile(line) ? [at + 1] : []));
}
