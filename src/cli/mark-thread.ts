/** Node's threads, for the pool that marks a class. */
import { Worker } from "node:worker_threads";
import type { StartThread } from "../worker/mark-pool.ts";
import type { Orders, Submission } from "./mark-worker.ts";

const HEAP_MEGABYTES = 1024;

export function threadsFor(orders: Orders): StartThread<Submission> {
  return (hear, die) => {
    const worker = new Worker(new URL("./mark-worker.js", import.meta.url), {
      workerData: orders,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    worker.on("message", hear).on("error", die);
    return {
      give: (submission): void => worker.postMessage(submission),
      stop: (): void => void worker.terminate(),
    };
  };
}
