/** The parts of `time.h` that came with Turbo C++: `mktime`, `strftime` and the two short forms. */
import { rules } from "../../turboc/process.ts";
import { time } from "../../turboc/time.ts";
import { memory } from "../runtime.ts";
import type { Group } from "./binding.ts";
import { FAILED } from "./errors.ts";
import { brokenDown } from "./time.ts";

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");
const TM_FIELDS = 9;
const LAST_SECOND = 0x7fffffff;

function two(value: number): string {
  return String(value).padStart(2, "0");
}

/** Fields out of their range are carried into the next, and the struct is rewritten. */
function mktime(address: number): number {
  const [second, minute, hour, day, month, year] = memory().words(address, TM_FIELDS);
  const seconds = Date.UTC(1900 + year, month, day, hour, minute, second) / 1000;
  if (!(seconds >= 0 && seconds <= LAST_SECOND)) return FAILED;
  memory().setWords(address, brokenDown(seconds));
  return seconds;
}

/** What each letter after a % stands for. `fields` are those of `struct tm`. */
function expansions(fields: readonly number[]): Record<string, string> {
  const [second, minute, hour, day, month, year, weekday, dayOfYear] = fields;
  const dayName = DAYS[weekday] ?? "";
  const monthName = MONTHS[month] ?? "";
  const names = `${dayName.slice(0, 3)} ${monthName.slice(0, 3)}`;
  const clock = `${two(hour)}:${two(minute)}:${two(second)}`;
  // The week that the year starts in is 0, even if it is a whole one. For %W, the count is that of the day before.
  const week = (nth: number, daysIntoWeek: number): string => two(Math.trunc((nth + 6 - daysIntoWeek) / 7));
  return {
    a: dayName.slice(0, 3),
    A: dayName,
    b: monthName.slice(0, 3),
    B: monthName,
    c: `${names} ${two(day)} ${clock} ${1900 + year}`,
    d: two(day),
    H: two(hour),
    I: hour === 0 ? rules().midnightHour : two(hour > 12 ? hour - 12 : hour),
    j: String(dayOfYear + 1).padStart(3, "0"),
    m: two(month + 1),
    M: two(minute),
    p: hour < 12 ? "AM" : "PM",
    S: two(second),
    U: week(dayOfYear, weekday),
    w: String(weekday),
    W: week(dayOfYear - 1, (weekday + 6) % 7),
    x: `${names} ${day}, ${1900 + year}`,
    X: clock,
    y: two(year % 100),
    Y: String(1900 + year),
    Z: "UTC",
    "%": "%",
  };
}

function formatTime(format: string, fields: readonly number[]): string {
  const texts = expansions(fields);
  return format.replace(/%(.)/g, (_, letter: string) => texts[letter] ?? "");
}

/** Gives 0 if the text does not fit. */
function strftime(buffer: number, size: number, format: string, address: number): number {
  const text = formatTime(format, memory().words(address, TM_FIELDS));
  if (text.length >= size) return 0;
  memory().setString(buffer, text);
  return text.length;
}

function writeNow(buffer: number, format: string): number {
  return memory().setString(buffer, formatTime(format, brokenDown(time())));
}

export const CALENDAR: Group = {
  cost: 1000,
  functions: {
    mktime,
    strftime,
    _strdate: (buffer: number) => writeNow(buffer, "%m/%d/%y"),
    _strtime: (buffer: number) => writeNow(buffer, "%X"),
  },
};
