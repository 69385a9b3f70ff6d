/**
 * Which encoding a file is in. A project has one encoding, guessed from all its text together. Many a project also has
 * some files in UTF-8, so a file that is Unicode beyond doubt is read as such, whatever its project's encoding is.
 */
import { analyse } from "chardet";
import { decodeUnicode, encodeCharacter, fromBytes } from "../../bios/codepage.ts";
import { toByteArray } from "../../bios/codepage-437.ts";
import { CP437, encodingNamed, GBK, UTF_8 } from "../program/encodings.ts";

const LINE_FEED = 10;
/** More text than this makes the library slower, and no surer. */
const SAMPLE_BYTES = 4096;
/** The library's confidence in a text that is well formed, but too short to judge. */
const UNSURE = 10;
/** The frames of code page 437 are bytes from B0h to DFh, repeated or in twos. Chinese has others, or three that vary. */
const UNLIKE_A_FRAME = /[\xb0-\xd7][\xa1-\xaf\xe0-\xfe]|([\xa1-\xfe])(?!\1)([\xa1-\xfe])(?!\2)[\xa1-\xfe]/;
/** One Chinese character in six is, in GBK, also a letter in UTF-8. So many different ones in a row are no accident. */
const LETTERS_OF_AN_ALPHABET = 4;

/** A file's bytes never change, and the editor asks about each at every key. */
export function remembering<Answer>(find: (bytes: Uint8Array) => Answer): (bytes: Uint8Array) => Answer {
  const answers = new WeakMap<Uint8Array, Answer>();
  return (bytes) => {
    if (!answers.has(bytes)) answers.set(bytes, find(bytes));
    return answers.get(bytes) as Answer;
  };
}

/** Chinese takes three bytes a character in UTF-8, which no other encoding imitates. An editor may have cut one in half. */
function hasWideUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder(UTF_8).decode(bytes);
  const broken = decodeUnicode(bytes) === undefined ? text.split("\ufffd").length - 1 : 0;
  const wide = text.replace(/[\0-\u07ff]+/g, "").length - broken;
  return wide > 8 * broken;
}

/** The encoding that a file shows by itself: by its byte order mark, or by being Unicode beyond doubt. */
export const evidentEncoding: (bytes: Uint8Array) => string | undefined = remembering((bytes) => {
  const start = fromBytes(bytes.subarray(0, 3));
  if (start.startsWith("\xfe\xff")) return "utf-16be";
  if (start.startsWith("\xff\xfe") || (bytes[0] > 0 && bytes[1] === 0)) return "utf-16le";
  return start === "\xef\xbb\xbf" || hasWideUtf8(bytes) ? UTF_8 : undefined;
});

/** The lines that a guess has to explain, as strings of one byte to a character. */
const doubtfulLines = remembering((bytes): string[] => {
  if (evidentEncoding(bytes)) return [];
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    const start = bytes.lastIndexOf(LINE_FEED, at) + 1;
    const end = bytes.indexOf(LINE_FEED, at);
    at = end < 0 ? bytes.length : end;
    lines.push(`${fromBytes(bytes.subarray(start, at))}\n`);
  }
  return lines;
});

function isWellFormedGbk(line: string): boolean {
  return !new TextDecoder("gb18030").decode(toByteArray(line)).includes("\ufffd");
}

/** Accents and the PC's own symbols are what they seem. A few stray letters of other alphabets are GBK: "ѧУ" is 学校. */
function isMeantAsUtf8(text: string): boolean {
  const foreign = [...new Set(text)].filter((letter) => letter > "\u017f" && !encodeCharacter(letter, 437));
  return foreign.length === 0 || foreign.length >= LETTERS_OF_AN_ALPHABET;
}

/**
 * One guess for files that belong together. It is undefined if they are all Unicode, or ASCII. The library knows
 * nothing of code page 437, which is what any other text from a DOS PC is taken to be.
 */
export function guessEncoding(files: readonly Uint8Array[]): string | undefined {
  const lines = files.flatMap((bytes) => doubtfulLines(bytes));
  const unicode = decodeUnicode(toByteArray(lines.join("")));
  if (unicode !== undefined) return isMeantAsUtf8(unicode) ? undefined : GBK;
  // Half a character, left in a comment, would make the library rule GBK out.
  const wellFormed = lines.filter(isWellFormedGbk);
  const sample = wellFormed.join("").slice(0, SAMPLE_BYTES);
  const confidence = analyse(toByteArray(sample)).find(({ name }) => name === "GB18030")?.confidence ?? 0;
  if (confidence > UNSURE) return GBK;
  return wellFormed.length === lines.length && UNLIKE_A_FRAME.test(sample) ? GBK : CP437;
}

const guessAlone = remembering((bytes) => guessEncoding([bytes]));

/** The encoding that a file is read in, given its project's. */
export function encodingOf(bytes: Uint8Array, ofProject?: string): string {
  return evidentEncoding(bytes) ?? (ofProject ? encodingNamed(ofProject) : guessAlone(bytes)) ?? UTF_8;
}

/**
 * The encoding of what people type, such as file names or a program's input, beside a project. That has no frames, so it
 * is never guessed to be code page 437; and a file of it is not UTF-8 by accident unless the project is in GBK.
 */
export function encodingOfTyped(bytes: Uint8Array, ofProject?: string): string {
  const isUnicode = encodingNamed(ofProject ?? UTF_8) !== GBK && guessAlone(bytes) === undefined;
  return encodingOf(bytes, isUnicode ? UTF_8 : (ofProject ?? GBK));
}
