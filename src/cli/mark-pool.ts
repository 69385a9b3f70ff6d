/** Shares the submissions among threads. A thread that hangs or dies costs one submission its mark, and no other. */
import { Worker } from "node:worker_threads";
import type { Verdict } from "../debug/assignment/check.ts";
import type { Mark } from "../debug/marking/mark.ts";
import type { Pair } from "../program/language.ts";
import { filled, reasonOf } from "../program/refusal.ts";
import type { News, Orders, Submission } from "./mark-worker.ts";

/** For starting a thread, and for compiling. */
const GRACE_SECONDS = 15;
const HEAP_MEGABYTES = 1024;

class Marker {
  readonly #orders: Orders;
  #worker: Worker | undefined;

  constructor(orders: Orders) {
    this.#orders = orders;
  }

  mark(submission: Submission): Promise<Mark> {
    this.#worker ??= new Worker(new URL("./mark-worker.js", import.meta.url), {
      workerData: this.#orders,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    const worker = this.#worker;
    // A run ends by itself when its time is up, and so does the second run that looks for the culprit.
    const patience = 2 * this.#orders.timeout + GRACE_SECONDS;
    return new Promise((resolve) => {
      const finish = (mark: Mark): void => {
        clearTimeout(watchdog);
        worker.off("message", hear).off("error", die);
        resolve(mark);
      };
      const giveUp = (verdict: Verdict, detail: Pair): void => {
        this.close();
        finish({ submission: submission.name, verdict, detail, cases: [] });
      };
      const hear = (news: News): void => {
        if (news === "alive") watchdog.refresh();
        else finish(news);
      };
      const die = (error: Error): void => giveUp("fault", reasonOf(error));
      const hung = filled(["there was no result after {0} s", "{0} 秒后仍没有结果"], patience);
      const watchdog = setTimeout(() => giveUp("timeout", hung), 1000 * patience);
      worker.on("message", hear).on("error", die).postMessage(submission);
    });
  }

  close(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The marks are in the order of the submissions. `onMark` is called as each is ready. */
export async function markAll(
  submissions: readonly Submission[],
  orders: Orders,
  threads: number,
  onMark: () => void,
): Promise<Mark[]> {
  const marks: Mark[] = [];
  // The threads draw on one queue, so a slow submission holds up no other.
  const queue = submissions.entries();
  const work = async (): Promise<void> => {
    const marker = new Marker(orders);
    for (const [at, submission] of queue) {
      marks[at] = await marker.mark(submission);
      onMark();
    }
    marker.close();
  };
  await Promise.all(Array.from({ length: Math.min(threads, submissions.length) }, work));
  return marks;
}
