import { proxy, type Remote, wrap } from "comlink";
import { fetchAll } from "../../../bios/contents.ts";
import type { Verdict } from "../../compare/comparison.ts";
import { withFilesFetched } from "../../program/tape.ts";
import type { check, Request } from "../../worker/compare-main.ts";

interface Connection {
  worker: Worker;
  /** Comlink lets go of the worker when this is collected, so it is kept for as long as the worker. */
  check: Remote<typeof check>;
  /** Rejects if the worker cannot be loaded, or dies. */
  died: Promise<never>;
}

function connect(): Connection {
  const worker = new Worker(new URL("../../worker/compare-main.ts", import.meta.url), { type: "module" });
  const died = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  return { worker, check: wrap<typeof check>(worker), died };
}

/** A comparison looks at every byte of both disks. */
async function withBytes(request: Request): Promise<Request> {
  const tapes = await Promise.all(request.tapes.map(withFilesFetched));
  return { ...request, tapes, sources: await fetchAll(request.sources), files: await fetchAll(request.files) };
}

/** The page's end of the worker that compares whole tapes. A busy one cannot be interrupted, so it is replaced. */
export class Checker {
  #connection: Connection | undefined;
  #isBusy = false;

  /** Never settles if it is cancelled. Rejects if the worker cannot be loaded, or dies. */
  async check(request: Request, onTape: (number: number) => void): Promise<Verdict> {
    this.cancel();
    this.#connection ??= connect();
    const connection = this.#connection;
    const { check, died } = connection;
    this.#isBusy = true;
    const fetched = await withBytes(request);
    if (connection !== this.#connection) return new Promise(() => undefined);
    // A worker that has failed stays busy, and so is not used again.
    const verdict = await Promise.race([check(fetched, proxy(onTape)), died]);
    this.#isBusy = false;
    return verdict;
  }

  cancel(): void {
    if (this.#isBusy) this.dispose();
  }

  dispose(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
    this.#isBusy = false;
  }
}
