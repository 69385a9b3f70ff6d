/**
 * Where things lie in the PC's first megabyte.
 *
 *   00000  interrupt vectors        10000  the data segment           20010  the far heap
 *   00400  BIOS data area             0000  left free for null pointers
 *                                     0100  the library's variables   A0000  graphics memory
 *                                     0400  the program's variables   B8000  text memory
 *                                           heap ▼ … ▲ stack          F0000  ROM
 */
export const DATA_SEGMENT = 0x1000;
export const DATA = DATA_SEGMENT * 16;
/** The library sees pointers as linear addresses, and a null one as the start of the data segment. */
export const NULL = DATA;
export const SEGMENT_BYTES = 0x10000;
export const FAR_HEAP = DATA + SEGMENT_BYTES + 16;
export const VIDEO = 0xa0000;
export const ADDRESS_MASK = 0xfffff;

export const PSEUDO_REGISTERS = 0x100;
export const ARGUMENTS = 0x120;
export const STREAMS = DATA + 0x160;
/** Where functions such as `ctime` leave their results. */
export const STATIC_TEXT = DATA + 0x2a0;
export const STATIC_STRUCT = DATA + 0x3a0;
export const STATIC_NAME = DATA + 0x3c0;
export const PROGRAM_DATA = 0x400;
export const STACK_TOP = 0xfff0;

/** In the order of `struct REGPACK`. */
export const REGISTER_NAMES = ["AX", "BX", "CX", "DX", "BP", "SI", "DI", "DS", "ES", "FLAGS", "CS", "SS"];

export const LIBRARY_VARIABLES: ReadonlyMap<string, number> = new Map([
  ...REGISTER_NAMES.map((name, at): [string, number] => [`_${name}`, PSEUDO_REGISTERS + 2 * at]),
  ...[..."ABCD"].flatMap((letter, at): [string, number][] => [
    [`_${letter}L`, PSEUDO_REGISTERS + 2 * at],
    [`_${letter}H`, PSEUDO_REGISTERS + 2 * at + 1],
  ]),
  ...Object.entries({
    errno: 0x140,
    directvideo: 0x142,
    _fmode: 0x144,
    daylight: 0x146,
    timezone: 0x148,
    _doserrno: 0x14c,
    _stklen: 0x14e,
    _osmajor: 0x150,
    _osminor: 0x151,
    _streams: STREAMS - DATA,
  }),
]);

/** The linear address of one of the library's variables. */
export function libraryVariable(name: string): number {
  return DATA + (LIBRARY_VARIABLES.get(name) ?? 0);
}
