/** Splits a typed line as COMMAND.COM does. */
import { CommandError } from "./command.ts";

export interface CommandLine {
  /** As typed. */
  name: string;
  words: string[];
  /** In upper case, each with its slash. */
  switches: string[];
}

/** A switch, a plus sign, or a word. Spaces end a word, except between quotes. */
const TOKEN = /\/[^\s/]*|\+|(?:"[^"]*"?|[^\s/+"])+/g;

/** These commands need no space before a path: `CD..`, `CD\`, `DIR\GAMES`. */
const NAME_AGAINST_PATH = /^(CD|CHDIR|MD|MKDIR|RD|RMDIR|DIR)(?=\\|\.+(?:[\\\s/]|$))/i;

/** Undefined for an empty line. */
export function parseCommandLine(line: string): CommandLine | undefined {
  const redirection = /[<>|]/.exec(line);
  if (redirection) {
    throw new CommandError(
      ["This prompt has no redirection or pipes - {0}", "本提示符不支持重定向和管道 - {0}"],
      redirection[0],
    );
  }
  const [name, ...rest] = line.replace(NAME_AGAINST_PATH, "$1 ").match(TOKEN) ?? [];
  if (name === undefined) return undefined;
  return {
    name: unquoted(name),
    words: rest.filter((token) => !token.startsWith("/")).map(unquoted),
    switches: rest.filter((token) => token.startsWith("/")).map((token) => token.toUpperCase()),
  };
}

function unquoted(word: string): string {
  return word.replaceAll('"', "");
}
