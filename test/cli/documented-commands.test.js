// A command in the docs is typed into cmd or PowerShell as often as into a Unix shell.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];

/** Comments, chains, variables, single quotes, continued lines, input from a file, and what PowerShell takes for itself. */
const UNIX_ONLY = /#|&&|;|[$'<,~]|\\$|^\w+=| -- /;

function commandsIn(page) {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^```sh\n([^`]*)\n```/gm)].flatMap(([, lines]) => lines.split("\n"));
  const inline = [...text.matchAll(/`((?:npm|npx|turbo-vga) [^`]*)`/g)].map(([, command]) => command);
  return [...blocks, ...inline];
}

test("every command works in all three shells", () => {
  const commands = PAGES.flatMap(commandsIn);
  expect(commands).toContain("npm run setup");
  expect(commands.filter((command) => UNIX_ONLY.test(command))).toEqual([]);
});

test("none asks the registry for a package of our name", () => {
  const commands = PAGES.filter((page) => page !== "docs/changelog.md").flatMap(commandsIn);
  expect(commands.filter((command) => /^(npx|npm (i|install|exec|link))( --?\S+)* turbo-vga/.test(command))).toEqual(
    [],
  );
});
