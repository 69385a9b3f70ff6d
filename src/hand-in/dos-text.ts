/** Text as DOS wants it: in GBK or code page 437, with CR LF line ends. */
import { type CodePage, encodeCharacter, encodeDos } from "../../bios/codepage.ts";
import { bytesOfCharacter, needsChinese } from "../compiler/encoding.ts";
import { tokensOf } from "./source-text.ts";

const BACKSLASH = 0x5c;
const QUESTION_MARK = 0x3f;
const SPACE = 0x20;

export function dosLines(lines: readonly string[]): Uint8Array {
  return Uint8Array.from(encodeDos(`${lines.join("\n")}\n`.replaceAll("\n", "\r\n"), 936));
}

export interface DosSource {
  bytes: Uint8Array;
  /** The characters of its strings that DOS lacks, with their lines. Each has become a question mark. */
  lost: { character: string; line: number }[];
}

/** The compilers know nothing of GBK, and would take a character's second byte for a backslash. */
function escapedIfNeeded(bytes: readonly number[]): readonly number[] {
  if (bytes[1] !== BACKSLASH) return bytes;
  return encodeDos(bytes.map((byte) => `\\${byte.toString(8)}`).join(""), 437);
}

/** A string gets the very bytes that it has when the program runs here, in `codePage`. */
export function dosSource(text: string, codePage: CodePage, nestsComments: boolean): DosSource {
  const bytes: number[] = [];
  const lost: DosSource["lost"] = [];
  const commentPage = needsChinese(text) ? 936 : codePage;
  const addPlain = (part: string): void => {
    for (const character of part.replaceAll("\n", "\r\n")) {
      const blank = /[^\S\t-\r]|[\u200b-\u200d]/.test(character) ? [SPACE] : undefined;
      const code = blank ?? encodeCharacter(character, commentPage) ?? encodeDos(character, 437);
      // At the end of a line, such a byte would join the next line to a comment.
      bytes.push(...code, ...(code[1] === BACKSLASH ? [SPACE] : []));
    }
  };
  let end = 0;
  for (const { kind, offset, length, line } of tokensOf(text, nestsComments)) {
    if (kind !== "string" && kind !== "character") continue;
    addPlain(text.slice(end, offset));
    end = offset + length;
    for (const character of text.slice(offset, end).replaceAll("\n", "\r\n")) {
      const code = bytesOfCharacter(character, kind === "string" ? codePage : 437) ?? bytesOfCharacter(character, 936);
      if (!code) lost.push({ character, line });
      bytes.push(...escapedIfNeeded(code ?? [QUESTION_MARK]));
    }
  }
  addPlain(text.slice(end));
  return { bytes: Uint8Array.from(bytes), lost };
}
