/** The worker that has the page's machine, and a spare one that is made ready for the next Run. */
import type { Runnable } from "../../program/project.ts";
import type { Launch } from "../../worker/protocol.ts";
import { MachineClient, type MachineListener } from "./machine-client.ts";
import { FIRST_PROGRAM } from "./route.ts";

export class Workers {
  current: MachineClient;
  readonly #listener: MachineListener;
  /** The first visit's worker is small, and has only the first program. */
  #runsEverything = false;
  #spare: { client: MachineClient; isReady: boolean } | undefined;

  constructor(first: Runnable, listener: MachineListener) {
    this.#listener = listener;
    this.current = this.#clientFor(first);
  }

  canRun(program: Runnable): boolean {
    return this.#runsEverything || program === FIRST_PROGRAM;
  }

  /** Terminates the current worker, and takes one that can run the next program. */
  replace(next: Runnable): void {
    this.current.stop();
    this.current = this.#clientFor(next);
  }

  /** Has the spare worker compile a project, so that the next start finds the compiler loaded and warm. */
  async warmUp(launch: Launch): Promise<void> {
    if (this.#spare?.isReady === false) return;
    const spare = { client: this.#spare?.client ?? this.#fullClient(), isReady: false };
    this.#spare = spare;
    // A project with errors warms the compiler all the same.
    spare.isReady = await spare.client.run({ ...launch, isRehearsal: true }).then(
      () => true,
      (error: Error) => error.name === "BuildError",
    );
  }

  #clientFor(program: Runnable): MachineClient {
    this.#runsEverything = program !== FIRST_PROGRAM;
    if (!this.#runsEverything) {
      return this.#clientOf(new Worker(new URL("../../worker/first-main.ts", import.meta.url), { type: "module" }));
    }
    const spare = this.#spare;
    if (!spare?.isReady) return this.#fullClient();
    this.#spare = undefined;
    return spare.client;
  }

  #fullClient(): MachineClient {
    return this.#clientOf(new Worker(new URL("../../worker/full-main.ts", import.meta.url), { type: "module" }));
  }

  #clientOf(worker: Worker): MachineClient {
    const client = new MachineClient(worker, {
      ...this.#listener,
      report: (report): void => {
        if (client !== this.#spare?.client) this.#listener.report(report);
      },
    });
    return client;
  }
}
