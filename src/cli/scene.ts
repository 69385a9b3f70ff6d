/** A scene is a list of library calls in JSON. This checks one and draws it. */
import { type CodePage, fromBytes } from "../../bios/codepage.ts";
import type { Disk } from "../../bios/disk.ts";
import { Machine, PowerOff } from "../../bios/machine.ts";
import { type Frame, scanOut, textRows } from "../../bios/scan-out.ts";
import { DEFAULT_DIALECT, DIALECT_NAMES, type Dialect } from "../program/dialect.ts";
import { DETECT, initgraph } from "../turboc/graphics.ts";
import { Exit, execute } from "../turboc/process.ts";
import { loadFont } from "./fonts.ts";
import { SCENE_CALLS, type SceneCall } from "./scene-calls.ts";

export interface SceneOptions {
  /** Start on a cleared text screen, not after `initgraph`. */
  text?: boolean;
  codePage?: CodePage;
  disk?: Disk;
}

export interface SceneResult {
  /** By the index of the call. */
  returns: Record<number, unknown>;
  /** These three are there when the scene ends in a text mode. */
  text?: string[];
  attributes?: string[];
  cursor?: [column: number, row: number];
}

interface Step {
  label: string;
  call: SceneCall;
  args: unknown[];
}

export const MAX_CALLS = 100_000;

/** Enough for an image of the whole screen. */
const BUFFER_BYTES = 640 * 240 + 6;

const KINDS: Readonly<Record<string, readonly [description: string, fits: (value: unknown) => boolean]>> = {
  i: ["a whole number", Number.isInteger],
  s: ["a string", (value): boolean => typeof value === "string"],
  l: ["a list of whole numbers", (value): boolean => Array.isArray(value) && value.every(Number.isInteger)],
  "*": ["a number or a string", (value): boolean => typeof value === "number" || typeof value === "string"],
};

function isRecordedResult(value: unknown): boolean {
  return typeof value === "object" && value !== null && "returns" in value;
}

function checkCall(entry: unknown, index: number): Step {
  if (!Array.isArray(entry) || typeof entry[0] !== "string") {
    throw new Error(`call ${index}: must be a list that starts with a function's name`);
  }
  const label = `call ${index}, ${JSON.stringify(entry[0]).slice(1, -1).slice(0, 40)}`;
  const call = SCENE_CALLS.get(entry[0]);
  if (!call) throw new Error(`${label}: there is no such call`);
  const args = entry.slice(1, isRecordedResult(entry.at(-1)) ? -1 : undefined);
  const required = call.signature.replace("*", "");
  if (args.length < required.length || (args.length > required.length && required === call.signature)) {
    throw new Error(
      `${label}: takes ${required.length} argument${required.length === 1 ? "" : "s"}, not ${args.length}`,
    );
  }
  args.forEach((value, at) => {
    const [description, fits] = KINDS[required[at] ?? "*"];
    if (!fits(value)) throw new Error(`${label}: argument ${at + 1} must be ${description}`);
  });
  return { label, call, args };
}

function checkScene(scene: unknown): Step[] {
  const calls = typeof scene === "object" && scene !== null && "calls" in scene ? scene.calls : scene;
  if (!Array.isArray(calls)) throw new Error('a scene must have a list of "calls"');
  if (calls.length > MAX_CALLS) throw new Error(`a scene may have at most ${MAX_CALLS} calls, not ${calls.length}`);
  return calls.map(checkCall);
}

function dialectOf(scene: unknown): Dialect {
  const named = typeof scene === "object" && scene !== null && "dialect" in scene ? scene.dialect : DEFAULT_DIALECT;
  const dialect = DIALECT_NAMES.find((name) => name === named);
  if (!dialect) throw new Error(`a scene's "dialect" must be ${DIALECT_NAMES.join(" or ")}`);
  return dialect;
}

/** A struct is recorded as the list of its fields. */
function recorded(value: unknown): unknown {
  return typeof value === "object" && value !== null ? Object.values(value) : value;
}

function wait(machine: Machine, until: number, forKey: boolean): void {
  if (forKey) throw new PowerOff('waits for a key; put a ["press", code] before it');
  machine.clock.now = until;
}

export function drawScene(scene: unknown, options: SceneOptions = {}): { frame: Frame; result: SceneResult } {
  const steps = checkScene(scene);
  const machine = new Machine({ host: { wait }, fonts: loadFont, codePage: options.codePage, disk: options.disk });
  const buffer = new Uint8Array(BUFFER_BYTES);
  const result: SceneResult = { returns: {} };
  const main = (): void => {
    if (!options.text) initgraph(DETECT, 0);
    steps.forEach(({ label, call, args }, index) => {
      try {
        const value = call.invoke(args as never[], buffer);
        if (value !== undefined) result.returns[index] = recorded(value);
      } catch (error) {
        if (error instanceof Exit) throw new Error(`${label}: graphics are not open, so Turbo C ends the program`);
        throw new Error(`${label}: ${(error as Error).message}`, { cause: error });
      }
    });
  };
  execute(machine, main, dialectOf(scene));
  const { vga } = machine;
  if (!vga.mode.graphics) {
    result.text = textRows(vga, 0).map(fromBytes);
    result.attributes = textRows(vga, 1).map((row) => Buffer.from(row).toString("hex"));
    result.cursor = [vga.column, vga.row];
  }
  return { frame: scanOut(machine), result };
}
