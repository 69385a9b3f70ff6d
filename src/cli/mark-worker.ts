/** A thread that marks one submission after another. */
import { parentPort, workerData } from "node:worker_threads";
import type { AnswerKey } from "../marking/answer-key.ts";
import { markOf } from "../marking/mark.ts";
import { LISTED_LIMITS } from "../project/quota.ts";
import { checkHandedIn } from "../worker/handed-in.ts";
import type { News } from "../worker/mark-pool.ts";
import { encodePng } from "../worker/png.ts";
import { loadFont } from "./fonts.ts";
import { readHostFiles } from "./host-files.ts";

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

parentPort?.on("message", async ({ name, path }: Submission) => {
  const options = { fonts: loadFont, timeout, onCase: (): void => tell("alive") };
  tell(markOf(name, await checkHandedIn(() => readHostFiles(path, LISTED_LIMITS), key, options), encodePng));
});
