/** The console of the machine that this thread is running. */
import { machine } from "../process.ts";

export function keyWaiting(): boolean {
  return machine().console.keyWaiting();
}

export function readByte(): number {
  return machine().console.readByte();
}

export function writeText(text: string): void {
  machine().console.write(text);
}

export function readLine(limit: number): string {
  return machine().console.readLine(limit);
}
