/** The places in the source that generated code names to a fault or a probe, each by a number. */
import type { Site } from "../program/probe.ts";
import type { Place } from "./diagnostics.ts";

export class Sites {
  /** Both by the numbers. */
  readonly places: Place[] = [];
  readonly lines: Site[] = [];
  readonly #known = new Map<string, Site>();

  /** Gives the place a number. */
  add(place: Place): number {
    this.lines.push(this.lineOf(place));
    return this.places.push(place) - 1;
  }

  /** There is one object for each line. */
  lineOf({ source, line }: Place): Site {
    const key = `${line} ${source.name}`;
    const site = this.#known.get(key) ?? { file: source.name, line };
    this.#known.set(key, site);
    return site;
  }
}
