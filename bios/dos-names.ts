/**
 * The names of files and folders. The disk keeps a name as it was given; DOS sees eight characters and three.
 *
 *   highscores.txt ─▶ HIGHSCOR.TXT      my notes.text ─▶ MYNOTE~1.TEX      学生成绩表.txt ─▶ 学生成绩.TXT
 */
import { encodeCharacter } from "./codepage.ts";

/** The longest path that the disk keeps. */
export const MAX_PATH = 255;

const STEM = 8;
const TYPE = 3;
const NOT_IN_DOS_NAMES = /[^\w!#$%&'()\-@^`{}~\u00a1-\ud7ff\uff01-\uffee]/g;
const NOT_IN_LONG_NAMES = /[\p{Cc}<>:"\\|?*]|[. ]$|^$/u;
/** Most names are one of these, which take less work. A folder may have thousands. */
const ASCII = /^[ -~]*$/;
const PLAIN_NAME = /^\w{1,8}(\.\w{1,3})?$/;
const DEVICES = /^(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|$)/i;

/** DOS knows the capitals of ASCII only. Two names are the same if they are after this. */
export function upperCase(name: string): string {
  return ASCII.test(name) ? name.toUpperCase() : name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** As many characters as fit in so many bytes, a Chinese one taking two. */
function cut(text: string, bytes: number): string {
  if (ASCII.test(text)) return text.slice(0, bytes).toUpperCase();
  let kept = "";
  let used = 0;
  for (const character of text) {
    used += encodeCharacter(character, 437) ? 1 : 2;
    if (used <= bytes) kept += character;
  }
  return upperCase(kept);
}

/**
 * The name that DOS makes of a path's last part: upper case, cut to eight and three bytes. Undefined for what DOS would
 * refuse, and for the names of devices.
 */
export function dosName(path: string): string | undefined {
  if (PLAIN_NAME.test(path) && !DEVICES.test(path)) return path.toUpperCase();
  const [stem, type = "", ...rest] = (path.split(/[\\/:]/).pop() ?? "").trim().split(".");
  if (stem === "" || rest.length > 0 || (stem + type).match(NOT_IN_DOS_NAMES) || DEVICES.test(stem)) return undefined;
  return type === "" ? cut(stem, STEM) : `${cut(stem, STEM)}.${cut(type, TYPE)}`;
}

/** A name shortened as Windows does it, with a number after a tilde. */
export function numberedName(name: string, number: number): string {
  const dot = name.lastIndexOf(".");
  const legal = (part: string): string => part.replace(/[ .]/g, "").replace(NOT_IN_DOS_NAMES, "_");
  const tail = `~${number}`;
  const stem = cut(legal(dot > 0 ? name.slice(0, dot) : name), STEM - tail.length) + tail;
  return dot > 0 ? `${stem}.${cut(legal(name.slice(dot + 1)), TYPE)}` : stem;
}

/** Whether the disk can keep a file under this path, or with a slash at its end a folder: "GAME/saves/My score.dat". */
export function isDiskPath(path: string): boolean {
  const names = path.replace(/\/$/, "").split("/");
  return path.length <= MAX_PATH && names.every((name) => !NOT_IN_LONG_NAMES.test(name) && !DEVICES.test(name));
}
