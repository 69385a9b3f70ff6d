/** `graphics.h`: the Borland Graphics Interface. */
export * from "./graphics/arcs.ts";
export * from "./graphics/constants.ts";
export * from "./graphics/driver.ts";
export * from "./graphics/images.ts";
export * from "./graphics/palette.ts";
export * from "./graphics/settings.ts";
export * from "./graphics/shapes.ts";
export type * from "./graphics/structs.ts";
export * from "./graphics/text.ts";
export * from "./graphics/user-drivers.ts";
