/** `docs/functions.md`, made from the manual. A test keeps the file the same; `npm run docs` writes it anew. */
import { type Entry, MANUAL } from "../compiler/manual/index.ts";
import { ALIASES } from "../runtime/libc/aliases.ts";

const INTRODUCTION = `# The functions

Every function of the C library, by header. In the editor, F1 shows the same in English or Chinese, with the constants
that fit and an example to run. [library.md](library.md) has the oddities of drawing, and [cpp.md](cpp.md) the streams.

This page is made from \`src/compiler/manual/\` by \`npm run docs\`.
`;

function section(header: string, entries: readonly Entry[]): string {
  const described = entries.filter(({ about, name }) => about && !isAlias(name));
  const others = entries.filter((entry) => !described.includes(entry)).map(({ name }) => `\`${name}\``);
  const rows = described.map(({ prototype, about }) => `| \`${prototype}\` | ${about?.[0]} |\n`);
  const table = rows.length > 0 ? `\n| Function | What it does |\n| --- | --- |\n${rows.join("")}` : "";
  const rest = others.length > 0 ? `\n${rows.length > 0 ? "Also " : ""}${others.join(", ")}.\n` : "";
  return `\n## \`${header}\`\n${table}${rest}`;
}

function isAlias(name: string): boolean {
  return ALIASES.some((alias) => alias.name === name);
}

export function functionList(): string {
  const entries = [...MANUAL.values()];
  const headers = [...new Set(["graphics.h", "conio.h", "stdio.h", ...entries.map(({ header }) => header)])];
  const sections = headers.map((name) =>
    section(
      name,
      entries.filter(({ header }) => header === name),
    ),
  );
  return INTRODUCTION + sections.join("");
}
