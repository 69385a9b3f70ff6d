/** Turbo C's memory models: how far a pointer reaches when its declaration does not say. */

export type ModelName = "small" | "medium" | "compact" | "large" | "huge";

export interface MemoryModel {
  readonly name: ModelName;
  /** Of a pointer to data. Where these are far, the stack has a segment of its own and `malloc` uses the far heap. */
  readonly data: "near" | "far";
  /** Of a pointer to a function. */
  readonly code: "near" | "far";
  /** Whether each source file has a data segment of its own. */
  readonly segmentPerFile: boolean;
}

export const MODELS: Readonly<Record<ModelName, MemoryModel>> = {
  small: { name: "small", data: "near", code: "near", segmentPerFile: false },
  medium: { name: "medium", data: "near", code: "far", segmentPerFile: false },
  compact: { name: "compact", data: "far", code: "near", segmentPerFile: false },
  large: { name: "large", data: "far", code: "far", segmentPerFile: false },
  huge: { name: "huge", data: "far", code: "far", segmentPerFile: true },
};
