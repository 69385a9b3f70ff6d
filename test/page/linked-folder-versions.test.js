// Whatever happens on either side, and whenever, no version of a file is lost.
import fc from "fast-check";
import { expect, test } from "vitest";
import { linked } from "../support/fake-folder.js";

const NAMES = ["a.h", "b.h", "data/c.dat", "d.c"];
const name = fc.constantFrom(...NAMES);
const userAction = fc.record({
  kind: fc.constantFrom("type", "type", "delete here", "program", "save", "save", "delete there", "rename there"),
  name,
  other: name,
});
const round = fc.record({
  kind: fc.constantFrom("look", "look", "send", "project", "folder", "reload"),
  /** It happens during the round, at its nth call on the folder. */
  meanwhile: fc.option(fc.tuple(fc.nat(8), fc.oneof(userAction, fc.constant({ kind: "fail" })))),
});
const questionsOf = ({ conflicts, vanished, held }) => [...conflicts, ...vanished, ...held];

async function play(steps) {
  let { folder, browser, tab } = await linked({ "main.c": "main() {}", "a.h": "first a", "data/c.dat": "first c" });
  /** The versions that must exist. Each is given up only by the side that made it. */
  const precious = new Set();
  let count = 0;
  const replace = (side, old, isDeleted) => {
    if (old?.startsWith(side)) precious.delete(old);
    // Whoever replaces a version in the editor has it before their eyes. Another editor may have a stale window.
    if (side === "here") precious.delete(old);
    if (isDeleted) return undefined;
    precious.add(`${side} ${++count}`);
    return `${side} ${count}`;
  };
  const act = ({ kind, name, other }) => {
    const here = tab.texts()[name];
    const there = folder.texts[name];
    if (kind === "fail") throw new DOMException("", "NoModificationAllowedError");
    if (kind === "type" || kind === "delete here") tab.edit(name, replace("here", here, kind !== "type"));
    if (kind === "program") tab.programWrites(name, replace("here", here));
    if (kind === "save") folder.save(name, replace("there", there));
    if (kind === "delete there" && folder.files.delete(name)) replace("there", there, true);
    if (kind === "rename there" && there !== undefined && !folder.files.has(other)) folder.rename(name, other);
  };
  const expectNoneLost = () => {
    const present = [...Object.values(tab.texts("")), ...Object.values(folder.texts)];
    expect([...precious].filter((version) => !present.includes(version))).toEqual([]);
  };

  for (const step of steps) {
    let calls = 0;
    folder.before = () => calls++ === step.meanwhile?.[0] && act(step.meanwhile[1]);
    if (step.name) act(step);
    else if (step.kind === "look" || step.kind === "send") await tab.links[step.kind]("P");
    else if (step.kind === "reload") tab = browser.openTab();
    else await tab.links.answer("P", { names: NAMES, winner: step.kind });
    expectNoneLost();
  }

  folder.before = () => undefined;
  await tab.links.answer("P", { names: questionsOf(await tab.look()), winner: "project" });
  const status = await tab.look();
  expectNoneLost();
  expect([...questionsOf(status), ...status.unsent, ...status.failures]).toEqual([]);
  expect(Object.fromEntries(Object.entries(tab.texts()).filter(([path]) => !path.endsWith("/")))).toEqual(folder.texts);
}

test("no version is lost, and the two sides end up the same", async () => {
  const steps = fc.array(fc.oneof(userAction, round), { maxLength: 30, size: "max" });
  await fc.assert(fc.asyncProperty(steps, play), { seed: 20, numRuns: 100 });
});
