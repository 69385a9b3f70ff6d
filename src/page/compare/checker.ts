import { proxy, wrap } from "comlink";
import type { Verdict } from "../../debug/comparison/comparison.ts";
import type { check, Request } from "../../worker/compare-main.ts";

/** The page's end of the worker that compares whole tapes. A busy one cannot be interrupted, so it is replaced. */
export class Checker {
  #worker: Worker | undefined;
  #isBusy = false;

  /** Never settles if it is cancelled. Rejects if the worker cannot be loaded, or dies. */
  async check(request: Request, onTape: (number: number) => void): Promise<Verdict> {
    this.cancel();
    this.#worker ??= new Worker(new URL("../../worker/compare-main.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    const died = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }): void => reject(new Error(message));
    });
    this.#isBusy = true;
    // A worker that has failed stays busy, and so is not used again.
    const verdict = await Promise.race([wrap<typeof check>(worker)(request, proxy(onTape)), died]);
    this.#isBusy = false;
    return verdict;
  }

  cancel(): void {
    if (this.#isBusy) this.dispose();
  }

  dispose(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
