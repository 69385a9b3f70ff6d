/** `time.h`. The machine's clock has no time zone, so local time is UTC. */

import { dateOf } from "../../../bios/calendar.ts";
import * as c from "../../turboc/time.ts";
import { NULL, STATIC_STRUCT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { LONG } from "../scalars.ts";
import { type Group, staticText } from "./binding.ts";

const DAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const SECONDS_A_DAY = 86_400;

/** The fields of `struct tm`. */
export function brokenDown(seconds: number): number[] {
  const date = new Date(seconds * 1000);
  const year = date.getUTCFullYear();
  const dayOfYear = Math.floor((seconds - Date.UTC(year, 0) / 1000) / SECONDS_A_DAY);
  const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  return [...time, date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear, 0];
}

function asText([second, minute, hour, day, month, year, weekday]: number[]): number {
  const two = (value: number): string => String(value).padStart(2, "0");
  return staticText(
    `${DAYS[weekday] ?? ""} ${MONTHS[month] ?? ""} ${two(day)} ${[hour, minute, second].map(two).join(":")} ${year + 1900}\n`,
  );
}

function localtime(address: number): number {
  memory().setWords(STATIC_STRUCT, brokenDown(memory().load(address, LONG)));
  return STATIC_STRUCT;
}

/** `struct timeb` is the seconds, the milliseconds, the zone and a flag for summer time. */
function ftime(address: number): void {
  memory().store(address, LONG, c.time());
  memory().setWords(address + 4, [10 * dateOf(runtime().machine.clock).hundredth, 0, 0]);
}

export const TIMEB: readonly Group[] = [{ cost: 1000, functions: { ftime } }];

export const TIME: readonly Group[] = [
  {
    cost: 1000,
    functions: {
      time: (address: number) => {
        const seconds = c.time();
        if (address !== NULL) memory().store(address, LONG, seconds);
        return seconds;
      },
      clock: c.clock,
      difftime: (later: number, earlier: number) => later - earlier,
      localtime,
      gmtime: localtime,
      asctime: (address: number) => asText(memory().words(address, 7)),
      ctime: (address: number) => asText(brokenDown(memory().load(address, LONG))),
      tzset: () => {},
    },
  },
];
