/** A project's encoding: guessing it, keeping it through edits, and converting the source to another. */
import { type Contents, readBytes } from "../../../bios/contents.ts";
import { encodingOf, guessEncoding } from "../../compiler/encoding-guess.ts";
import { titleOfEncoding, UTF_8 } from "../../program/encodings.ts";
import { isSourceOrHeader } from "../../program/file-kinds.ts";
import { Refusal } from "../../program/refusal.ts";
import type { Files } from "../storage/files.ts";
import { convert, Unencodable, withUtf8Mark } from "./source-bytes.ts";

/** A program reads its data files as bytes, so they have no say, and are never converted. */
function sourceFiles(files: Files): [name: string, bytes: Uint8Array][] {
  return [...files].flatMap(([name, contents]) => (isSourceOrHeader(name) ? [[name, readBytes(contents)]] : []));
}

/** One guess from all of a project's source. Undefined if that is all Unicode. */
export function guessFor(files: Files): string | undefined {
  return guessEncoding(sourceFiles(files).map(([, bytes]) => bytes));
}

/** A file in UTF-8, with a byte order mark if its project would otherwise read it as something else. */
export function recognisable(utf8: Uint8Array, ofProject: string | undefined): Uint8Array {
  const isAscii = utf8.every((byte) => byte < 0x80);
  return isAscii || encodingOf(utf8, ofProject) === UTF_8 ? utf8 : withUtf8Mark(utf8);
}

/**
 * The source files that are not in the encoding `to`, converted to it; `from` is the project's. Throws a `Refusal` at a
 * character that would be lost.
 */
export function convertedFiles(files: Files, from: string | undefined, to: string): Map<string, Contents> {
  const converted = new Map<string, Contents>();
  for (const [name, bytes] of sourceFiles(files)) {
    try {
      const result = convert(bytes, encodingOf(bytes, from), to);
      if (result !== bytes) converted.set(name, to === UTF_8 ? recognisable(result, undefined) : result);
    } catch (error) {
      if (!(error instanceof Unencodable)) throw error;
      const text = [
        "Nothing was converted: {0}:{1} has the character {2}, which cannot be saved in {3}.",
        "没有转换任何文件：{0}:{1} 含有字符 {2}，它无法用 {3} 保存。",
      ] as const;
      throw new Refusal(text, name, error.line, error.named, titleOfEncoding(to));
    }
  }
  return converted;
}
