/** What the traced copy of the games calls. The build makes that copy; see `src/build/trace-games.ts`. */
import type { Probe, Site } from "../program/probe.ts";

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

export function line(site: Site): void {
  probe?.line(site);
}

export function call(name: string, site: Site, args: readonly unknown[]): void {
  probe?.call(name, args, site);
}

export function result<Value>(value: Value): Value {
  probe?.result(value);
  return value;
}
