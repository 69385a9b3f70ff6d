/**
 * Where things lie in the PC's first megabyte.
 *
 *          small, medium                         compact, large, huge
 *   01000                                        the stack
 *   10000  the data segment:                     the data segment:
 *            0000  see `null-area.ts`              the same, up to the program's variables
 *            0100  the library's variables       further segments of variables
 *            0400  the program's variables       the far heap
 *                  the heap ▼ … ▲ the stack
 *   20010  `far` variables, then the far heap
 *   A0000  video memory                          video memory
 */
export const SEGMENT_BYTES = 0x10000;
export const PARAGRAPH = 16;

export const OWN_STACK_SEGMENT = 0x0100;
export const DATA_SEGMENT = 0x1000;
export const DATA = DATA_SEGMENT * PARAGRAPH;
/** A value at the last offset of the data segment hangs over its end, so a paragraph is left free. */
export const AFTER_DATA_SEGMENT = DATA + SEGMENT_BYTES + PARAGRAPH;

/** The library sees pointers as linear addresses, and a null one as the start of the data segment. */
export const NULL = DATA;

/** `argv`, and the program's name after it. */
export const ARGUMENTS = DATA + 0x100;
export const STREAMS = DATA + 0x160;
/** Where functions such as `ctime` leave their results. */
export const STATIC_TEXT = DATA + 0x2a0;
export const STATIC_STRUCT = DATA + 0x3a0;
export const STATIC_NAME = DATA + 0x3c0;
export const PROGRAM_DATA = DATA + 0x400;

/** The linear address that a stack starts from, near the end of the 64 KB that its segment starts in. */
export function stackTop(segment: number): number {
  return ((segment * PARAGRAPH) | (SEGMENT_BYTES - 1)) + 1 - PARAGRAPH;
}

/** By their linear addresses. */
export const LIBRARY_VARIABLES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    errno: DATA + 0x140,
    directvideo: DATA + 0x142,
    _fmode: DATA + 0x144,
    daylight: DATA + 0x146,
    timezone: DATA + 0x148,
    _doserrno: DATA + 0x14c,
    _stklen: DATA + 0x14e,
    _version: DATA + 0x150,
    _osmajor: DATA + 0x150,
    _osminor: DATA + 0x151,
    _wscroll: DATA + 0x152,
    _heaplen: DATA + 0x154,
    _8087: DATA + 0x156,
    _argc: DATA + 0x158,
    _argv: DATA + 0x15a,
    _streams: STREAMS,
  }),
);

/** The rows that `conio.h` believes in. Textbooks reach this byte from `directvideo`, to get 50 out of Turbo C 2.0. */
export const CONIO_ROWS = libraryVariable("directvideo") - 8;

export function libraryVariable(name: string): number {
  return LIBRARY_VARIABLES.get(name) ?? NULL;
}
