/** The one function of `windows.h` that console programs include it for. */
import { runtime } from "../runtime.ts";
import type { Group } from "./binding.ts";

/** Unlike `delay`, it always kept true time, so no divisor applies. */
function Sleep(milliseconds: number): void {
  runtime().machine.sleep(milliseconds);
}

export const WINDOWS: readonly Group[] = [{ cost: 100, functions: { Sleep } }];
