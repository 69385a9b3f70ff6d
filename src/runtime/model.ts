/** Turbo C's memory models: how far a pointer reaches when its declaration does not say, and where the stack is. */
import type { MemoryModel as ModelName } from "../program/project.ts";
import { DATA_SEGMENT, OWN_STACK_SEGMENT } from "./layout.ts";

export type { ModelName };

export interface MemoryModel {
  readonly name: ModelName;
  /** Of a pointer to data. Where these are far, the stack has a segment of its own and `malloc` uses the far heap. */
  readonly data: "near" | "far";
  /** Of a pointer to a function. */
  readonly code: "near" | "far";
  readonly stackSegment: number;
  /** Whether the variables may fill more than one segment. */
  readonly manyDataSegments: boolean;
}

const NEAR_DATA = { data: "near", stackSegment: DATA_SEGMENT, manyDataSegments: false } as const;
const FAR_DATA = { data: "far", stackSegment: OWN_STACK_SEGMENT, manyDataSegments: false } as const;

export const MODELS: Readonly<Record<ModelName, MemoryModel>> = {
  small: { name: "small", code: "near", ...NEAR_DATA },
  medium: { name: "medium", code: "far", ...NEAR_DATA },
  compact: { name: "compact", code: "near", ...FAR_DATA },
  large: { name: "large", code: "far", ...FAR_DATA },
  huge: { name: "huge", code: "far", ...FAR_DATA, manyDataSegments: true },
};
