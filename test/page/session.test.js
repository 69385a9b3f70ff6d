import { afterEach, describe, expect, test, vi } from "vitest";
import { formatRoute, parseRoute, projectToDebug, Router } from "../../src/page/session/route.ts";
import { Session } from "../../src/page/session/session.ts";
import { nameOf } from "../../src/program/project.ts";
import { blankTape } from "../../src/program/tape.ts";

const PROJECT = { sources: ["A.C"] };
const EXAMPLE = { name: "circle", source: "main() {}" };
const DEBUG_START = { tape: { ...blankTape(), program: PROJECT }, order: { go: "line" } };

afterEach(() => vi.unstubAllGlobals());

/** A session at an address, whose disk is still being read. `log` has what the machine was told. */
function loadingAt(search) {
  const addresses = [search];
  vi.stubGlobal("location", { search });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("history", {
    pushState: (_state, _title, address) => addresses.push(address),
    replaceState: (_state, _title, address) => addresses.splice(-1, 1, address),
  });
  const log = [];
  const runs = [];
  const router = new Router();
  const session = new Session(router, {
    run(tape, keptAt) {
      log.push(`run ${nameOf(tape.program)}`);
      return new Promise((end, fail) => runs.push({ tape, keptAt, end, fail }));
    },
    halt: () => log.push("halt"),
    createFile: (path) => log.push(`create ${path}`),
  });
  const end = async (asked) => runs.at(-1).end(asked);
  const fail = async (name) => runs.at(-1).fail(Object.assign(new Error("Oh dear."), { name }));
  return { session, router, log, runs, addresses, end, fail };
}

function openAt(search) {
  const page = loadingAt(search);
  page.session.open();
  return page;
}

const runningInEditor = () => openAt("?program=A.C&view=edit");

describe("opening the page", () => {
  test.each([
    ["", "running", ["run tetris2013"]],
    ["?program=A.C", "running", ["run A.C"]],
    ["?program=A.C&view=edit", "running", ["run A.C"]],
    ["?program=A.C&view=edit&file=A.C", "idle", []],
    ["?program=A.C&view=compare", "idle", []],
  ])("%j leads to %s", (search, name, expected) => {
    const { session, log } = loadingAt(search);
    expect([session.state.name, log]).toEqual(["loading", []]);
    session.open();
    expect([session.state.name, log]).toEqual([name, expected]);
  });

  test("a start waits for the disk, and is not forgotten", () => {
    const { session, log } = loadingAt("?view=edit&file=A.C");
    session.start({ program: PROJECT });
    expect(log).toEqual([]);
    session.open();
    expect(log).toEqual(["run A.C"]);
  });
});

describe("Play", () => {
  test("another program or other quirks start anew, and another view only hides the program", () => {
    const { session, router, log } = openAt("");
    router.go({ view: "settings" });
    expect([session.isShown, session.runs]).toEqual([false, 1]);
    router.go({ view: "play", quirks: ["reseed"] });
    router.go({ program: "dos" });
    expect([session.isShown, session.runs]).toEqual([true, 3]);
    expect(log).toEqual(["run tetris2013", "halt", "run tetris2013", "halt", "run dos"]);
  });

  test("a game ends at the prompt, in the same worker, and the prompt starts what it is asked for", async () => {
    const { log, end } = openAt("");
    await end();
    await end({ kind: "run", program: "tetris2010" });
    expect(log).toEqual(["run tetris2013", "run dos", "run tetris2010"]);
  });

  test("a project that has ended is not left in the history, where Back would run it again", async () => {
    const { addresses, end } = openAt("?program=A.C");
    await end();
    expect(addresses).toEqual(["?program=dos"]);
  });

  test("TC opens the editor on a new file, and the prompt starts again when Play is back", async () => {
    const { session, router, log, end } = openAt("?program=dos");
    await end({ kind: "edit", file: "NEW.C" });
    expect([session.state.name, router.state.view, router.state.file]).toEqual(["ended", "edit", "NEW.C"]);
    router.go({ view: "play" });
    expect(log).toEqual(["run dos", "create NEW.C", "run dos"]);
  });

  test("a reboot starts the program once, behind the power-on screen", () => {
    const { session, log } = openAt("");
    session.reboot({ program: "dos" });
    expect([session.state.name, session.isRunning]).toEqual(["powering-on", true]);
    session.finishPowerOn();
    expect([session.state.name, log]).toEqual(["running", ["run tetris2013", "halt", "run dos"]]);
  });

  test("a game goes on from its own tape, and no fresh one is started", () => {
    const { session, router, runs } = openAt("?program=dos&view=disk");
    const tape = { ...blankTape(), program: "tetris2013", quirks: ["reseed"] };
    session.resume(tape, "key");
    expect(runs.slice(1)).toMatchObject([{ tape, keptAt: "key" }]);
    expect(router.state).toMatchObject({ view: "play", program: "tetris2013", quirks: ["reseed"] });
  });

  test("the end or the failure of a run that has been replaced changes nothing", async () => {
    const { session, runs } = openAt("");
    session.start();
    session.start();
    await runs[0].end();
    await runs[1].fail(new Error("Too late."));
    expect(session.state).toMatchObject({ name: "running", run: { number: 3 } });
  });
});

describe("the editor", () => {
  test("a program that has ended stays, and Play then shows the prompt", async () => {
    const { session, router, log, end } = runningInEditor();
    await end();
    session.stop();
    expect([session.state.name, log]).toEqual(["ended", ["run A.C"]]);
    router.go({ view: "play" });
    expect(log).toEqual(["run A.C", "run dos"]);
  });

  test("a running program goes on in Play, but one that was never run does not start there", () => {
    const running = runningInEditor();
    running.router.go({ view: "play" });
    expect(running.log).toEqual(["run A.C"]);
    const reloaded = openAt("?program=A.C&view=edit&file=A.C");
    reloaded.router.go({ view: "play" });
    expect(reloaded.log).toEqual(["run dos"]);
  });

  test("Stop halts the user's program once, and leaves a game alone", async () => {
    const { session, log, end } = runningInEditor();
    session.stop();
    session.stop();
    await end();
    expect([session.state.name, log]).toEqual(["stopped", ["run A.C", "halt"]]);
    const game = openAt("?view=edit&file=A.C");
    game.session.stop();
    expect([game.session.state.name, game.session.isShown]).toEqual(["running", false]);
  });

  test.each([
    ["BuildError", "build"],
    ["RuntimeFault", "fault"],
    ["TypeError", "other"],
  ])("a %s is a failure of the kind %j, until the next start", async (name, kind) => {
    const { session, fail } = runningInEditor();
    await fail(name);
    expect([session.state.name, session.failure.kind]).toEqual(["failed", kind]);
    session.stop();
    expect([session.state.name, session.failure.kind]).toEqual(["stopped", kind]);
    session.start();
    expect([session.state.name, session.failure]).toEqual(["running", undefined]);
  });

  describe.each([
    ["debugging", (session) => session.debug(DEBUG_START, "")],
    ["example", (session) => session.showExample(EXAMPLE)],
  ])("%s", (name, show) => {
    test("stops the run, and gives way to the next", () => {
      const { session } = runningInEditor();
      show(session);
      expect([session.state.name, session.editorScreen.name]).toEqual(["stopped", name]);
      session.start();
      expect([session.state.name, session.editorScreen.name]).toEqual(["running", "machine"]);
    });

    test("stays under a panel and while the prompt starts behind it, and ends with the view", () => {
      const { session, router } = runningInEditor();
      show(session);
      router.replace({ program: "dos" });
      router.go({ view: "disk" });
      expect(session.editorScreen.name).toBe(name);
      router.go({ view: "learn" });
      expect(session.editorScreen.name).toBe("machine");
    });
  });

  test("a request to debug leads to the editor, and waits there while the address changes", () => {
    const { session, router } = openAt("?view=learn");
    session.requestDebug(DEBUG_START.tape);
    router.replace({ file: "OTHER.C" });
    expect(router.state.view).toBe("edit");
    expect(session.editorScreen).toEqual({ name: "debug-requested", target: DEBUG_START.tape });
  });

  test("an address of Learn with a user's program leads to the debugger, and Learn makes no such address", () => {
    const address = "?program=a.c,b.c&view=learn&checked";
    expect(projectToDebug(address)).toMatchObject({ sources: ["A.C", "B.C"], checked: true });
    expect(parseRoute(address)).toMatchObject({ view: "edit", program: "dos", file: "A.C" });
    expect(projectToDebug(formatRoute({ ...parseRoute("?program=a.c"), view: "learn" }))).toBeUndefined();
  });
});
