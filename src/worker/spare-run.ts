/** The spare machine of a debugged project, connected to the page. It plays a growing tape flat out. */
import type { Contents } from "../../bios/contents.ts";
import { Disk } from "../../bios/disk.ts";
import { type Host, PowerOff } from "../../bios/machine.ts";
import { LastStop } from "../debugger/last-stop.ts";
import { Spare, type SpareOptions } from "../debugger/spare.ts";
import type { Tracer } from "../debugger/tracer.ts";
import { machineFor, start } from "../launch/start.ts";
import type { Watcher } from "../program/inspection.ts";
import type { Program } from "../program/program.ts";
import { TapeReader } from "../program/tape-reader.ts";
import { loadFont } from "./fonts.ts";
import type { Link } from "./link.ts";
import type { Command, Launch, TapeNews } from "./protocol.ts";
import { addEntry, cutTape } from "./tape-entries.ts";

function addNews({ tape, files }: Launch, news: TapeNews): void {
  if (news.type === "took-over") cutTape(tape, news.ms);
  else if (news.type === "read") tape.files.push([news.ms, news.name, files.get(news.name), news.shortName]);
  else addEntry(tape, news);
}

/** Returns when the page stops it. */
export function trail(link: Link, launch: Launch, tracer: Tracer, program: Program, watcher: Watcher): void {
  const reader = new TapeReader(launch.tape);
  const wait: Host["wait"] = (machine, until, forKey) => {
    const end = forKey ? Math.min(until, reader.nextKey) : until;
    // Only a spare that has strayed from the live machine waits for a key that never came. The page then does without.
    if (end === Number.POSITIVE_INFINITY) throw new PowerOff();
    reader.advance(machine, end);
  };
  const disk = new Disk();
  const written = new Map<string, Contents | undefined>();
  disk.observer = { written: (name, contents): void => void written.set(name, contents) };
  const machine = machineFor(launch.tape, { host: { wait }, fonts: loadFont, disk });

  const obey = (command: Command): void => {
    if (command.type === "stop") throw new PowerOff();
    if (command.type === "order" && command.order.breakpoints) spare.place(command.order.breakpoints);
    if (command.type === "recall") spare.recall(command.recall);
    if (command.type !== "progress") return;
    for (const news of command.news) addNews(launch, news);
    // A file may have been read in the very millisecond that the spare is in.
    reader.advance(machine, machine.clock.now);
    spare.follow(command.progress);
  };
  const listen = (waits: boolean): void => {
    if (waits) link.sleep(Number.POSITIVE_INFINITY);
    for (const command of link.receive()) obey(command);
  };
  const answer: SpareOptions["answer"] = (number, recollection, files = new Map()) => {
    for (const [name, contents] of files) link.report({ type: "written", name, contents, previous: undefined });
    link.report({ type: "recalled", number, recollection });
  };
  const lastStop = new LastStop(launch.lastStop);
  const breakpoints = launch.order?.breakpoints ?? [];
  const spare = new Spare({ machine, watcher, tracer, written, breakpoints, lastStop, listen, answer });
  reader.advance(machine, 0);
  start(machine, program, launch.tape);
}
