/** Makes a whole program of a topic's example, with the headers that it needs. */
import { allDeclarations } from "../prototype-texts.ts";
import type { Topic } from "./topic.ts";

/** How far an example stands in from the margin in its topic's file. */
const MARGIN = /^ {6}/gm;

const PREFERRED_HEADERS: Readonly<Record<string, string>> = { "alloc.h": "stdlib.h" };

function headersOf(body: string): string[] {
  const headers = new Set<string>();
  for (const [, called] of body.matchAll(/(\w+)\(/g)) {
    const header = allDeclarations().get(called)?.header;
    if (header) headers.add(PREFERRED_HEADERS[header] ?? header);
  }
  return [...headers].sort();
}

function isGraphics({ functions }: Topic): boolean {
  return Object.keys(functions).some((name) => allDeclarations().get(name)?.header === "graphics.h");
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** The drawing is a function of its own, so that its declarations may call the library. */
const GRAPHICS_MAIN = `int driver = DETECT, mode;

initgraph(&driver, &mode, "");
draw();
getch();
closegraph();`;

function functionsOf(topic: Topic, example: string): string {
  const main = (body: string): string => `int main(void)\n{\n${indented(`${body}\nreturn 0;`)}\n}\n`;
  if (topic.startsGraphics) return main(example);
  if (isGraphics(topic)) return `void draw(void)\n{\n${indented(example)}\n}\n\n${main(GRAPHICS_MAIN)}`;
  const [statements, ...declarations] = example.split("\n\n").reverse();
  return main([...declarations, `clrscr();\n${statements}\ngetch();`].join("\n\n"));
}

export function exampleProgram(topic: Topic): string | undefined {
  if (!topic.example) return undefined;
  const functions = functionsOf(topic, topic.example.replace(MARGIN, "").trim());
  const includes = headersOf(functions).map((header) => `#include <${header}>\n`);
  return `${includes.join("")}\n${functions}`;
}
