/** INT 1Ah, the tick count and the clock chip, and the wait of INT 15h. */
import { bcd, dateOf } from "../calendar.ts";
import type { Pc } from "../pc.ts";
import { CARRY, pair, type Registers } from "../registers.ts";
import type { Services } from "./service.ts";

function readTicks(r: Registers, { machine }: Pc): void {
  machine.poll();
  const { ticks } = machine.clock;
  r.al = 0;
  r.cx = ticks >>> 16;
  r.dx = ticks & 0xffff;
}

function readTime(r: Registers, { machine }: Pc): void {
  machine.poll();
  const { hour, minute, second } = dateOf(machine.clock);
  r.cx = pair(bcd(hour), bcd(minute));
  r.dx = pair(bcd(second), 0);
  r.setFlag(CARRY, false);
}

function readDate(r: Registers, { machine }: Pc): void {
  machine.poll();
  const { year, month, day } = dateOf(machine.clock);
  r.cx = pair(bcd(Math.floor(year / 100)), bcd(year % 100));
  r.dx = pair(bcd(month), bcd(day));
  r.setFlag(CARRY, false);
}

function waitMicroseconds(r: Registers, { machine }: Pc): void {
  machine.sleep(Math.round((r.cx * 0x10000 + r.dx) / 1000));
  r.setFlag(CARRY, false);
}

export const CLOCK_SERVICES: Services = {
  0x00: readTicks,
  0x01: (r, pc) => (pc.machine.clock.ticks = r.cx * 0x10000 + r.dx),
  0x02: readTime,
  0x04: readDate,
};

export const SYSTEM_SERVICES: Services = { 0x86: waitMicroseconds };
