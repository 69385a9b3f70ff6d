/** Why DOS could not do what was asked, with the number that it leaves in AX. */
const CODES = {
  invalidFunction: 1,
  fileNotFound: 2,
  pathNotFound: 3,
  tooManyFiles: 4,
  accessDenied: 5,
  invalidHandle: 6,
  noMemory: 8,
  invalidDrive: 15,
  currentFolder: 16,
  noMoreFiles: 18,
  fileExists: 80,
} as const;

export type DosReason = keyof typeof CODES;

export function reasonFor(code: number): DosReason | undefined {
  return (Object.keys(CODES) as DosReason[]).find((reason) => CODES[reason] === code);
}

export class DosError extends Error {
  readonly reason: DosReason;
  readonly code: number;

  constructor(reason: DosReason) {
    super(reason);
    this.reason = reason;
    this.code = CODES[reason];
  }
}
