/** TYPE. */
import { decodeUnicode, encodeCharacter, fromBytes } from "../../bios/codepage.ts";
import { machine } from "../turboc/process.ts";
import { printf, stdout, writeBytes } from "../turboc/stdio.ts";
import { type Command, CommandError, type Invocation, required } from "./command.ts";
import { bytesOf, existingFiles, folderNamed, onlyOne } from "./names.ts";

/** TYPE stops here, since nothing can interrupt it. */
const MAX_TYPED_KB = 64;
const MAX_TYPED = MAX_TYPED_KB * 1024;
const CTRL_Z = "\x1a";
const BELL = "\x07";
const QUESTION_MARK = 0x3f;

/** The start of a file, one byte past the limit: a Unicode file in the code page in use, any other as it is. */
function startOf(file: Uint8Array): string {
  const unicode = decodeUnicode(file);
  if (unicode === undefined) return fromBytes(file.subarray(0, MAX_TYPED + 1));
  const characters = [...unicode.slice(0, MAX_TYPED + 1)];
  const { codePage } = machine();
  return fromBytes(characters.flatMap((character) => encodeCharacter(character, codePage) ?? [QUESTION_MARK]));
}

function type({ words, terminal }: Invocation): undefined {
  const word = required(words[0]);
  if (folderNamed(word) !== undefined)
    throw new CommandError(["Access denied - {0} is a directory", "拒绝访问 - {0} 是目录"], word);
  const file = onlyOne(existingFiles(word), word);
  const [text] = startOf(bytesOf(file)).split(CTRL_Z);
  writeBytes(text.slice(0, MAX_TYPED).replaceAll(BELL, ""), stdout);
  if (machine().vga.column > 0) printf("\n");
  if (text.length > MAX_TYPED)
    terminal.say(["(Only the first {0} KB are shown.)", "（只显示了前 {0} KB。）"], MAX_TYPED_KB);
}

export const TYPE: Command = {
  names: ["TYPE"],
  usage: ["file", "文件"],
  purpose: ["Shows a text file", "显示文本文件"],
  maxWords: 1,
  run: type,
};
