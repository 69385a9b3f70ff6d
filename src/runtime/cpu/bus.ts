/** The instructions that reach out of the processor: `int`, `in` and `out`. A word goes through two ports, its low byte through the first. */
import type { Runtime } from "../runtime.ts";

/** The bus is far slower than the processor. */
const PORT_STEPS = 20;
/** As for `geninterrupt`. */
const SERVICE_STEPS = 500;

export class Bus {
  readonly #run: Runtime;

  constructor(run: Runtime) {
    this.#run = run;
  }

  interrupt(number: number): void {
    this.#run.spend(SERVICE_STEPS);
    this.#run.pc.interrupt(number);
  }

  read(port: number, size: number): number {
    const { ports } = this.#run.pc;
    this.#run.spend(PORT_STEPS);
    const low = ports.read(port);
    return size === 1 ? low : low | (ports.read(port + 1) << 8);
  }

  write(port: number, size: number, value: number): void {
    const { ports } = this.#run.pc;
    this.#run.spend(PORT_STEPS);
    ports.write(port, value & 0xff);
    if (size === 2) ports.write(port + 1, value >> 8);
  }
}
