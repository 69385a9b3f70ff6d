import type { Pc } from "../pc.ts";
import type { Registers } from "../registers.ts";
import { hex } from "../unsupported.ts";

/** One function of an interrupt. It takes its arguments from the registers, and leaves its results there. */
export type Service = (r: Registers, pc: Pc) => void;

/** The functions of one interrupt, by the number that chooses among them. */
export type Services = Readonly<Record<number, Service | undefined>>;

/** Thrown by a service that has been asked for a variant which it lacks. The message names the variant. */
export class NoSuchService extends Error {}

/** A function that has several of its own, chosen by another register. */
export function chosenBy(register: "al" | "bl" | "bh", services: Services): Service {
  return (r, pc): void => {
    const service = services[r[register]];
    if (!service) throw new NoSuchService(`${register.toUpperCase()}=${hex(r[register])}`);
    service(r, pc);
  };
}

/** For a function whose work, on a real PC, changes nothing that can be seen on this one. */
export function needsNothing(): void {}
