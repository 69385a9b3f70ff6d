/** A thread that marks one submission after another. */
import { parentPort, workerData } from "node:worker_threads";
import type { AnswerKey } from "../debug/assignment/answer-key.ts";
import { checkSubmission, type Result, SUBMISSION_LIMITS, unmarked } from "../debug/assignment/check.ts";
import { markOf } from "../debug/marking/mark.ts";
import { reasonOf } from "../program/refusal.ts";
import type { News } from "../worker/mark-pool.ts";
import { encodePng } from "../worker/png.ts";
import { loadFont } from "./fonts.ts";
import { readHeap } from "./heap.ts";

export interface Orders {
  key: AnswerKey;
  timeout: number;
}

export interface Submission {
  name: string;
  path: string;
}

const { key, timeout }: Orders = workerData;

function tell(news: News): void {
  parentPort?.postMessage(news);
}

function check(path: string): Result {
  try {
    return checkSubmission(readHeap(path, SUBMISSION_LIMITS), key, {
      fonts: loadFont,
      timeout,
      onCase: () => tell("alive"),
    });
  } catch (error) {
    return unmarked("error", reasonOf(error));
  }
}

parentPort?.on("message", ({ name, path }: Submission) => tell(markOf(name, check(path), encodePng)));
