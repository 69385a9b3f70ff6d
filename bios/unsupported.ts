/** What this PC lacks, and how it says so. */

/** A number as PC manuals write it: 0Ch, 3DAh. */
export function hex(number: number, digits = 2): string {
  return `${number.toString(16).toUpperCase().padStart(digits, "0")}h`;
}

/** Stops a program that has asked for a kind of picture which the card cannot show. */
export class UnsupportedVideo extends Error {
  /** Its name, the same in every language: "CGA 04h", "VESA 101h". */
  readonly video: string;

  constructor(video: string) {
    super(`unsupported video: ${video}`);
    this.video = video;
  }
}

/** Tells the host that a service or a port, named as in the manuals, is missing. */
export type ReportLack = (name: string) => void;
