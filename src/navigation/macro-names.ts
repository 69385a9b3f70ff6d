/**
 * The parser never sees a macro's name, nor the body of a macro that is not used. So these are worked out from the names
 * that it has left over. Within one source file and its headers, all the definitions of a name are one macro.
 */
import type { Token } from "../compiler/lexer.ts";
import { spell } from "../compiler/preprocessor/macros.ts";
import type { FileNames, MacroDefinition } from "./file-names.ts";
import type { Mention, OutlineEntry, Role, UnitSymbol } from "./symbols.ts";

const DETAIL_LENGTH = 60;

function mention({ source, offset }: Token, symbol: UnitSymbol, role: Role): Mention {
  return { file: source.name, offset, symbol, role };
}

function parameterMentions({ parameters = [], body }: MacroDefinition): Mention[] {
  return parameters.flatMap((parameter) => {
    const symbol: UnitSymbol = { name: parameter.text, kind: "variable", isFromLibrary: false };
    const uses = body.filter(({ text }) => text === parameter.text).map((token) => mention(token, symbol, "use"));
    return [mention(parameter, symbol, "definition"), ...uses];
  });
}

export function macroOutline({ macros }: FileNames): OutlineEntry[] {
  return macros.map(({ name: { text, source, offset }, parameters, body }) => {
    const detail = parameters ? `(${parameters.map((each) => each.text).join(", ")})` : spell(body);
    const place = { file: source.name, offset, order: offset };
    return { ...place, name: text, kind: "macro", detail: detail.slice(0, DETAIL_LENGTH), isNested: false };
  });
}

/** The mentions of macros and their parameters in the files of a unit. `parsed` are the mentions that the parser found. */
export function macroMentions(files: readonly FileNames[], parsed: readonly Mention[]): Mention[] {
  const macros = new Map<string, UnitSymbol>();
  const found: Mention[] = [];
  for (const definition of files.flatMap((file) => file.macros)) {
    const { text: name } = definition.name;
    const symbol = macros.get(name) ?? { name, kind: "macro", isFromLibrary: false, isGlobal: true };
    macros.set(name, symbol);
    found.push(mention(definition.name, symbol, "definition"), ...parameterMentions(definition));
  }
  found.push(...files.flatMap((file) => droppedArguments(file, parsed)));
  const named = [...parsed, ...found].filter(({ symbol }) => macros.has(symbol.name));
  const taken = new Set(named.map(({ file, offset }) => `${offset} ${file}`));
  for (const { names } of files) {
    for (const token of names) {
      const symbol = macros.get(token.text);
      if (symbol && !taken.has(`${token.offset} ${token.source.name}`)) found.push(mention(token, symbol, "use"));
    }
  }
  return found;
}

/** The library's `va_start` and `va_end` drop their last argument. It is the variable that was last named so. */
function droppedArguments({ names }: FileNames, parsed: readonly Mention[]): Mention[] {
  const dropped = names.filter((_, at) => names[at - 2]?.text === "va_start" || names[at - 1]?.text === "va_end");
  return dropped.flatMap((token) => {
    const earlier = parsed.filter(
      ({ file, offset, symbol: { name, kind } }) =>
        file === token.source.name && offset <= token.offset && name === token.text && kind === "variable",
    );
    const last = earlier.sort((a, b) => a.offset - b.offset).at(-1);
    return last && last.offset < token.offset ? [mention(token, last.symbol, "use")] : [];
  });
}

/** The names in macros' bodies that could be global ones. They are taken so where no use of the macro says otherwise. */
export function namesInBodies({ macros }: FileNames): Token[] {
  const notBeforeGlobal = /^(\.|->|::|##|struct|union|enum|goto)$/;
  return macros.flatMap(({ body }) =>
    body.filter(
      ({ kind }, at) =>
        kind === "name" && !notBeforeGlobal.test(body[at - 1]?.text ?? "") && body[at + 1]?.text !== "##",
    ),
  );
}
