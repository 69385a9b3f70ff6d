/** The page's end of the spare machine: it passes on what the live one reports, and asks for stills. */
import type { Breakpoint } from "../../debugger/breakpoints.ts";
import type { Recall, Recollection } from "../../debugger/spare.ts";
import type { Launch, Report, TapeNews } from "../../worker/protocol.ts";
import { TracedWorker } from "./traced-worker.ts";

/** `written` has a report for each file that the still's run had written. */
export type Answered = (recollection: Recollection, written: readonly Report[]) => void;

/** What a report of the live machine's adds to the spare's tape. */
export function newsIn(report: Report): TapeNews[] {
  if (report.type !== "files") return report.type === "took-over" || "entry" in report ? [report] : [];
  const [ms, name, , shortName] = report.entry;
  return [{ type: "read", ms, name, shortName }];
}

export class SpareClient {
  readonly #worker = new TracedWorker({
    frame: (): void => undefined,
    report: (report): void => this.#hear(report),
    failed: (): void => this.#giveUp(),
  });
  #isRunning = false;
  #news: TapeNews[] = [];
  #written: Report[] = [];
  #recalls = 0;
  #answered: Answered | undefined;

  /** Takes the live machine's launch. */
  launch(launch: Launch): void {
    this.#isRunning = true;
    this.#news = [];
    this.#written = [];
    this.#answered = undefined;
    this.#worker.launch({ ...launch, role: "spare" });
  }

  /** Takes each of the live machine's reports. */
  follow(report: Report): void {
    if (!this.#isRunning) return;
    this.#news.push(...newsIn(report));
    if (report.type === "progress") this.#worker.send({ ...report, news: this.#news.splice(0) });
  }

  place(breakpoints: readonly Breakpoint[]): void {
    if (this.#isRunning) this.#worker.send({ type: "order", order: { breakpoints } });
  }

  /** Only the latest is answered. Without a spare the answer comes at once, and is that it has nothing. */
  recall(recall: Omit<Recall, "number">, answered: Answered): void {
    this.#recalls++;
    this.#answered = answered;
    if (this.#isRunning) this.#worker.send({ type: "recall", recall: { ...recall, number: this.#recalls } });
    else this.#giveUp();
  }

  dispose(): void {
    this.#isRunning = false;
    this.#answered = undefined;
    this.#worker.dispose();
  }

  #hear(report: Report): void {
    if (report.type === "written") this.#written.push(report);
    if (report.type === "ended") this.#giveUp();
    if (report.type !== "recalled") return;
    const written = this.#written.splice(0);
    if (report.number === this.#recalls) this.#answer(report.recollection, written);
  }

  /** The spare has failed where the live machine did not, as it may when the host's stack is nearly full. */
  #giveUp(): void {
    this.#isRunning = false;
    this.#answer({ found: "nothing" }, []);
  }

  #answer(recollection: Recollection, written: readonly Report[]): void {
    const answered = this.#answered;
    this.#answered = undefined;
    answered?.(recollection, written);
  }
}
