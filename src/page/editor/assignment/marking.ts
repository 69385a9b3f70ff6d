/** Marks a class in workers, as `turbo-vga mark` does in threads. The latest marks outlive the view. */
import { proxy } from "comlink";
import { DEFAULT_TIMEOUT_SECONDS } from "../../../launch/tape-player.ts";
import type { AnswerKey } from "../../../marking/answer-key.ts";
import { submissionsIn } from "../../../marking/class.ts";
import type { Mark } from "../../../marking/mark.ts";
import type { Pair } from "../../../program/language.ts";
import { Refusal, reasonOf } from "../../../program/refusal.ts";
import type { Heap } from "../../../project/heap.ts";
import type { Submission } from "../../../worker/assignment-main.ts";
import { MAX_DEFAULT_THREADS, markAll, type StartThread } from "../../../worker/mark-pool.ts";
import { Store } from "../../platform/store.ts";
import type { Entry } from "./catalogue.ts";
import { Examiner, solutionOf } from "./examiner.ts";

export interface Marking {
  entry: Entry;
  stage: "running" | "stopped" | "done";
  /** In the order of the names. A submission that is still waiting has no mark. */
  rows: readonly { name: string; mark?: Mark }[];
  key?: AnswerKey;
  /** Why it stopped, unless the user stopped it. */
  reason?: Pair;
}

interface State {
  latest?: Marking;
  /** Whether the table is up. */
  isShown: boolean;
  /** The seconds that each submission has. */
  timeout: number;
}

export const markings: Store<State> = new Store<State>({ isShown: false, timeout: DEFAULT_TIMEOUT_SECONDS });

let current: AbortController | undefined;

function workersFor(key: AnswerKey, timeout: number): StartThread<Submission> {
  return (hear, die) => {
    const examiner = new Examiner();
    const prepared = examiner.ask((api) => api.prepare(key, timeout));
    const alive = (): void => hear("alive");
    const mark = (submission: Submission): Promise<Mark> => examiner.ask((api) => api.mark(submission, proxy(alive)));
    return {
      give: (submission): void => void prepared.then(() => mark(submission)).then(hear, die),
      stop: (): void => examiner.stop(),
    };
  };
}

export function stopMarking(): void {
  const { latest } = markings.state;
  current?.abort();
  if (latest?.stage === "running") markings.update({ latest: { ...latest, stage: "stopped" } });
}

export async function markClass(entry: Entry, heap: Heap): Promise<void> {
  stopMarking();
  current = new AbortController();
  const { signal } = current;
  const { timeout } = markings.state;
  let marking: Marking = { entry, stage: "running", rows: [] };
  const note = (changes: Partial<Marking>): void => {
    marking = { ...marking, ...changes };
    if (!signal.aborted) markings.update({ latest: marking });
  };
  markings.update({ latest: marking, isShown: true });
  try {
    const submissions = Array.from(submissionsIn(heap), ([name, files]) => ({ name, files }));
    if (submissions.length === 0) throw new Refusal(["there are no submissions in it", "里面没有任何提交"]);
    note({ rows: submissions.map(({ name }) => ({ name })) });
    const { key } = await solutionOf(entry.assignment);
    const threads = Math.min(navigator.hardwareConcurrency, MAX_DEFAULT_THREADS);
    const onMark = (mark: Mark, at: number): void =>
      note({ rows: marking.rows.with(at, { name: mark.submission, mark }) });
    await markAll(submissions, { start: workersFor(key, timeout), threads, timeout, onMark, signal });
    note({ stage: "done", key });
  } catch (error) {
    note({ stage: "stopped", reason: reasonOf(error) });
  }
}
