/** All that the compiler can say, in English and Chinese. */
import { COMMON_MESSAGES } from "./common.ts";
import { CPP_MESSAGES } from "./cpp.ts";

export const MESSAGES = { ...COMMON_MESSAGES, ...CPP_MESSAGES };

export type MessageKey = keyof typeof MESSAGES;
