/** What the traced copy of the games calls. The build makes that copy; see `src/build/trace-games.ts`. */
import type { Probe, Site } from "./probe.ts";

let probe: Probe | undefined;

export function attachProbe(attached: Probe | undefined): void {
  probe = attached;
}

export function enter(name: string, site: Site, args: readonly unknown[]): void {
  probe?.enter(name, args, site);
}

export function leave(): void {
  probe?.leave();
}

export function call(name: string, site: Site, target: (...args: unknown[]) => unknown, args: unknown[]): unknown {
  probe?.call(name, args, site);
  const result = target(...args);
  probe?.result(result);
  return result;
}
