/** Past any of these the compiler refuses at once. `docs/c.md` states them. */
export const MAX_SOURCE_BYTES = 1024 * 1024;
/** Every file that is read counts, as often as it is read. */
export const MAX_TOTAL_BYTES = 4 * MAX_SOURCE_BYTES;
export const MAX_INCLUDE_DEPTH = 16;
/** The tokens that macros may produce in one source file. */
export const MAX_EXPANSION = 500_000;
/** Of blocks, brackets, operators, declarators and macro calls. */
export const MAX_NESTING = 256;
/** The parameters of a function, and the arguments of a call. */
export const MAX_ARGUMENTS = 255;
export const MAX_OBJECT_BYTES = 0xffff;
export const MAX_ERRORS = 25;
export const MAX_WARNINGS = 50;
