/** Past any of these the compiler refuses at once. `docs/c.md` and `docs/cpp.md` state them. */
export const MAX_SOURCE_BYTES = 1024 * 1024;
/** Of all a program's files; and of one source file with its headers, each as often as it is included. */
export const MAX_TOTAL_BYTES = 4 * MAX_SOURCE_BYTES;
export const MAX_INCLUDE_DEPTH = 16;
/** The tokens that macros may produce in one source file. */
export const MAX_EXPANSION = 500_000;
/** Of blocks, brackets, operators, declarators and macro calls. */
export const MAX_NESTING = 256;
/** The parameters of a function, and the arguments of a call. */
export const MAX_ARGUMENTS = 255;
/** The pointers, arrays, functions and parameters that make up one type. */
export const MAX_TYPE_PARTS = 1024;
/** Of one class, however far up. A base counts once for each way that leads to it. */
export const MAX_BASES = 128;
/** How many templates may be needed, one by another. */
export const MAX_TEMPLATE_DEPTH = 32;
/** The classes and functions that templates make in one source file, and the characters in one's arguments. */
export const MAX_INSTANTIATIONS = 2000;
export const MAX_INSTANCE_NAME = 1000;
/** How often default arguments are put into the calls of one source file. */
export const MAX_DEFAULT_ARGUMENTS = 100_000;
export const MAX_OBJECT_BYTES = 0xffff;
/** Of an array that is declared `huge`. The linker knows how much memory is really free. */
export const MAX_HUGE_BYTES = 1024 * 1024;
export const MAX_ERRORS = 25;
export const MAX_WARNINGS = 50;
