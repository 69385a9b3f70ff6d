/** The further arguments of `printf` and `scanf`, read from the stack as their conversions ask. */
import { format } from "../../turboc/io/format.ts";
import { type ByteSource, scan } from "../../turboc/io/scan.ts";
import { ArgumentList, dataDistance } from "../arguments.ts";
import { NULL } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { DOUBLE, FLOAT, INT, LONG, LONG_DOUBLE, type Scalar } from "../scalars.ts";

const STEPS_A_CHARACTER = 30;

/** By a conversion's size letter. */
const DISTANCES: Readonly<Record<string, "near" | "far" | undefined>> = { N: "near", F: "far" };
const SCANNED_REALS: Readonly<Record<string, Scalar | undefined>> = { l: DOUBLE, L: LONG_DOUBLE };

function storeInteger(list: ArgumentList, value: number, size: string): void {
  memory().store(list.pointer(DISTANCES[size]), size === "l" ? LONG : INT, value);
}

/** A null pointer shows what a program has written through one, if it has. */
function textAt(address: number): string | null {
  const text = memory().string(address);
  return address === NULL && text === "" ? null : text;
}

export function formatted(pattern: string, address: number): string {
  const list = new ArgumentList(address);
  const text = format(pattern, {
    farPointers: dataDistance() === "far",
    integer: (size) => list.next(size === "l" ? LONG : INT),
    real: (size) => list.next(size === "L" ? LONG_DOUBLE : DOUBLE),
    text: (size) => textAt(list.pointer(DISTANCES[size])),
    store: (count, size) => storeInteger(list, count, size),
  });
  runtime().spend(STEPS_A_CHARACTER * text.length);
  return text;
}

export function scanned(source: ByteSource, pattern: string, address: number): number {
  const list = new ArgumentList(address);
  return scan(source, pattern, {
    integer: (value, size) => storeInteger(list, value, size),
    real: (value, size) => memory().store(list.pointer(DISTANCES[size]), SCANNED_REALS[size] ?? FLOAT, value),
    text: (value, terminated) => memory().setText(list.pointer(), terminated ? `${value}\0` : value),
  });
}
