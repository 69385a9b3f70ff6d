/** What DOS and Turbo C's start-up code do before `main`, and after it. */
import { Exit } from "../../bios/console.ts";
import { dosName } from "../../bios/dos-names.ts";
import { UnsupportedVideo } from "../../bios/unsupported.ts";
import { pointerSize, pointerWords, storePointer } from "./arguments.ts";
import { Fault, STACK_OVERFLOW, STRAY_LONG_JUMP, UNSUPPORTED_VIDEO } from "./faults.ts";
import { ARGUMENTS, DATA, DATA_SEGMENT, libraryVariable, PARAGRAPH, SEGMENT_BYTES, stackTop } from "./layout.ts";
import { publishRows } from "./libc/conio.ts";
import { runExitHandlers } from "./libc/process.ts";
import { LongJump } from "./long-jumps.ts";
import { checkNullArea, fillNullArea } from "./null-area.ts";
import { linear } from "./pointers.ts";
import type { Runtime } from "./runtime.ts";
import { INT } from "./scalars.ts";

/** The program's variables as it finds them. */
export interface Image {
  /** From the start of the data segment. */
  readonly bytes: Uint8Array;
  /** Each by the far pointer to it. */
  readonly variables: readonly { pointer: number; size: number; isArray: boolean }[];
}

const FIRST_VALUES: Readonly<Record<string, number>> = {
  directvideo: 1,
  _wscroll: 1,
  _fmode: 0x4000,
  _stklen: 4096,
  _osmajor: 5,
  _8087: 3,
  _argc: 1,
};
const VIDEO_SEGMENTS = [0xa000, 0xb800];

export function load(run: Runtime, image: Image): void {
  const { memory, bounds, model, pc } = run;
  memory.write(DATA, image.bytes);
  fillNullArea(run);
  for (const [name, value] of Object.entries(FIRST_VALUES)) memory.store(libraryVariable(name), INT, value);
  publishRows();
  pc.registers.ds = DATA_SEGMENT;
  pc.registers.es = DATA_SEGMENT;
  for (const segment of [...VIDEO_SEGMENTS, model.stackSegment, DATA_SEGMENT]) memory.claim(segment, SEGMENT_BYTES);
  for (const { pointer, size, isArray } of image.variables) {
    const segment = pointer >>> 16;
    if (segment !== DATA_SEGMENT) memory.claim(segment, linear(pointer) + size - segment * PARAGRAPH);
    if (isArray) bounds?.ownGuarded(linear(pointer), size);
    else bounds?.own(linear(pointer), size);
  }
}

/** The words of `argc`, `argv` and `envp`. The null pointer that ends `argv` serves as an empty environment too. */
function mainArguments(run: Runtime, sourceName: string): number[] {
  const end = ARGUMENTS + pointerSize();
  const name = end + pointerSize();
  run.memory.setString(name, `C:\\${dosName(sourceName)?.split(".")[0] ?? "NONAME"}.EXE`);
  storePointer(ARGUMENTS, name);
  storePointer(libraryVariable("_argv"), ARGUMENTS);
  return [1, ...pointerWords(ARGUMENTS), ...pointerWords(end)];
}

/** The host's stack may give out before the machine's. Firefox calls that an InternalError. */
function isHostOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion|bounds of the DataView/i.test(error.message);
}

/** Whether what was thrown is a fault, or will be made one. */
export function isFault(error: unknown): boolean {
  return error instanceof Fault || error instanceof UnsupportedVideo || isHostOverflow(error);
}

/** Runs a part of the program, and makes a fault of what the host or the PC throws at it. */
function guarded<Result>(run: Runtime, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (isHostOverflow(error)) run.fault(STACK_OVERFLOW);
    if (error instanceof UnsupportedVideo) run.fault(UNSUPPORTED_VIDEO, error.video);
    if (error instanceof LongJump) run.fault(STRAY_LONG_JUMP);
    throw error;
  }
}

/** Gives the program's exit status. */
export function runMain(run: Runtime, main: number, sourceName: string): number {
  let status: number;
  try {
    status = guarded(run, () => run.call(main, mainArguments(run, sourceName)));
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    status = error.status;
  }
  run.sp = stackTop(run.model.stackSegment);
  guarded(run, runExitHandlers);
  checkNullArea(run);
  return status;
}
