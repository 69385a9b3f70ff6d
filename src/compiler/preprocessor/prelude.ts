/** What stands before every source file. */
import type { SourceFile } from "../diagnostics.ts";
import type { Settings } from "../symbols/context.ts";

function definitions(macros: readonly (readonly [name: string, text: string])[]): string {
  return macros.map(([name, text]) => `#define ${name} ${text}\n`).join("");
}

/** The macros that name the compiler and the memory model, and `_prelude.h`. */
export function preludeFor({ rules, model, isCpp, switches }: Settings): SourceFile {
  const macros = {
    ...rules.macros,
    [`__${model.name.toUpperCase()}__`]: "1",
    ...(isCpp && { ...rules.cppMacros, __cplusplus: "1", __TEMPLATES__: "" }),
    ...(switches.unsignedChar && { __UNSIGNED_CHAR: "1" }),
  };
  return { name: "prelude", text: `${definitions(Object.entries(macros))}#include <_prelude.h>`, system: true };
}

/** The macros of -D. They are the program's own, so the library's headers do not see them. */
export function switchDefinitions({ switches }: Settings): SourceFile {
  return { name: "switches", text: definitions(switches.defines), system: false };
}
