/** `time.h`. The machine's clock has no time zone, so local time is UTC. */

import { LONG } from "../../compiler/types.ts";
import * as c from "../../turboc/time.ts";
import { DATA, NULL, STATIC_STRUCT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { defines, type Header, staticText } from "./binding.ts";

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

/** The calendar and the clock as DOS gives them. Hundredths move only with the timer's ticks on a PC; here always. */
export function dosNow(): Record<
  "year" | "month" | "day" | "weekday" | "hour" | "minute" | "second" | "hundredth",
  number
> {
  const [second, minute, hour, day, month, year, weekday] = brokenDown(c.time());
  const hundredth = Math.floor((runtime().machine.clock.now % 1000) / 10);
  return { year: year + 1900, month: month + 1, day, weekday, hour, minute, second, hundredth };
}

function asText([second, minute, hour, day, month, year, weekday]: number[]): number {
  const two = (value: number): string => String(value).padStart(2, "0");
  return staticText(
    `${DAYS[weekday] ?? ""} ${MONTHS[month] ?? ""} ${two(day)} ${[hour, minute, second].map(two).join(":")} ${year + 1900}\n`,
  );
}

function localtime(address: number): number {
  memory().setWords(DATA + STATIC_STRUCT, brokenDown(memory().load(address, LONG)));
  return DATA + STATIC_STRUCT;
}

export const time: Header = {
  text: `typedef long time_t;
typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
extern int daylight;
extern long timezone;
${defines({ CLK_TCK: c.CLK_TCK, CLOCKS_PER_SEC: c.CLK_TCK })}`,
  groups: [
    {
      cost: 1000,
      functions: {
        "time_t time(time_t *)": (address: number) => {
          const seconds = c.time();
          if (address !== NULL) memory().store(address, LONG, seconds);
          return seconds;
        },
        "clock_t clock(void)": c.clock,
        "double difftime(time_t, time_t)": (later: number, earlier: number) => later - earlier,
        "struct tm *localtime(time_t *)": localtime,
        "struct tm *gmtime(time_t *)": localtime,
        "char *asctime(struct tm *)": (address: number) => asText(memory().words(address, 7)),
        "char *ctime(time_t *)": (address: number) => asText(brokenDown(memory().load(address, LONG))),
        "void tzset(void)": () => {},
      },
    },
  ],
};
