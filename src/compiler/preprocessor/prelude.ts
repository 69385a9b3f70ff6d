/** What stands before every source file: the macros that name the compiler and the memory model, and `_prelude.h`. */
import type { SourceFile } from "../diagnostics.ts";
import type { Settings } from "../symbols/context.ts";

export function preludeFor({ rules, model, isCpp }: Settings): SourceFile {
  const macros = [`__TURBOC__ ${rules.version}`, `__${model.name.toUpperCase()}__ 1`];
  if (isCpp) macros.push("__cplusplus 1", "__TCPLUSPLUS__ 0x0300", "__TEMPLATES__");
  const lines = [...macros.map((macro) => `#define ${macro}`), "#include <_prelude.h>"];
  return { name: "prelude", text: lines.join("\n"), system: true };
}
