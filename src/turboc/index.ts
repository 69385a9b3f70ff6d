/** The whole library. Each header is also a module of its own, such as `turbo-vga/graphics`. */
export * from "./bios.ts";
export * from "./conio.ts";
export * from "./dos.ts";
export * from "./graphics.ts";
export type { IntPointer } from "./integers.ts";
export * from "./stdio.ts";
export * from "./stdlib.ts";
export * from "./time.ts";
