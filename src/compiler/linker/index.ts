/** Joins object files: keeps what the program needs, finds it in the files or in the library, and gives it addresses. */
import { SPACE } from "../../../bios/teletype.ts";
import { DATA, LIBRARY_VARIABLES } from "../../runtime/layout.ts";
import { LIBRARY } from "../../runtime/libc/index.ts";
import { linear, widen } from "../../runtime/pointers.ts";
import type { Place, Reporter } from "../diagnostics.ts";
import type { Global } from "../form/code.ts";
import type { ObjectFile, Target } from "../form/object-file.ts";
import { BYTE_REGISTERS, SEGMENT_REGISTERS, WORD_REGISTERS } from "../form/registers.ts";
import { lackedCall } from "../newer-compilers.ts";
import type { Linked, LinkedSymbol } from "./linked.ts";
import { LIBRARY_GAP, type Placeable, type Placement, place } from "./segments.ts";
import { startupFor } from "./static-objects.ts";
import { hasDefinition, type Resolution, SymbolTable } from "./symbol-table.ts";

const PSEUDO_REGISTERS: ReadonlyMap<string, string> = new Map(
  [...WORD_REGISTERS, ...BYTE_REGISTERS, ...SEGMENT_REGISTERS, "flags"].map((name) => [`_${name.toUpperCase()}`, name]),
);

function gatherSymbols(objects: readonly ObjectFile[], reporter: Reporter): SymbolTable {
  const table = new SymbolTable(reporter);
  for (const [file, { symbols }] of objects.entries()) for (const symbol of symbols) table.add(symbol, file);
  for (const [file, { lateSymbols }] of objects.entries()) for (const symbol of lateSymbols) table.add(symbol, file);
  table.need(table.all.filter((each) => hasDefinition(each) && !each.global.isOptional).map(({ global }) => global));
  for (const { references } of objects) table.need(references);
  return table;
}

/** Makes `main` build the static objects that are part of the program. */
function addStartup(objects: readonly ObjectFile[], table: SymbolTable, main: Resolution, { model }: Target): void {
  const counts = (owner: Global): boolean => {
    const found = table.find(owner);
    return found?.global === owner && found.isNeeded;
  };
  const work = objects.flatMap(({ staticWork }) => staticWork).filter(({ owner }) => !owner || counts(owner));
  if (work.length === 0 || !main.code) return;
  const startup = startupFor(work, main.code, model);
  for (const symbol of startup.symbols) table.add(symbol, 0);
  table.need(startup.symbols);
  main.code = startup.main;
}

/** Looks for what the program uses and does not define. */
function findInLibrary(symbol: Resolution, reporter: Reporter): void {
  const { name, kind, at } = symbol.global;
  const use = symbol.firstUse ?? at;
  if (kind === "function") {
    if (LIBRARY.has(name)) return;
    reporter.error(use, name.includes("::") ? "undefinedMember" : (lackedCall(name) ?? "noFunction"), name);
    return;
  }
  const address = LIBRARY_VARIABLES.get(name);
  symbol.register = PSEUDO_REGISTERS.get(name);
  if (address) symbol.pointer = widen(address - DATA);
  else if (!symbol.register) reporter.error(use, "noVariable", name);
  else if (symbol.addressTaken) reporter.error(use, "notLvalue", "&");
}

function imageOf(variables: readonly Placeable[], { end, gap }: Placement): Pick<Linked, "image" | "relocations"> {
  const bytes = new Uint8Array(end - DATA);
  // With graphics.h, what lies there is mostly messages. So a stray read finds text, not zeros.
  if (gap !== undefined) bytes.fill(SPACE, gap - DATA, gap - DATA + LIBRARY_GAP);
  for (const { pointer, contents } of variables) if (contents.bytes) bytes.set(contents.bytes, linear(pointer) - DATA);
  const extents = variables.map(({ pointer, contents: { size, isArray } }) => ({ pointer, size, isArray }));
  const relocations = variables.flatMap(({ pointer, contents }) =>
    contents.relocations.map((relocation) => ({ ...relocation, offset: linear(pointer) + relocation.offset })),
  );
  return { image: { bytes, variables: extents }, relocations };
}

/** `start` is where a missing `main` is reported. There is no program if there is an error. */
export function link(
  objects: readonly ObjectFile[],
  target: Target,
  start: Place,
  reporter: Reporter,
): Linked | undefined {
  const table = gatherSymbols(objects, reporter);
  const main = table.all.find(({ global, code }) => global.name === "main" && code);
  if (main) addStartup(objects, table, main, target);
  const needed = table.all.filter(({ isNeeded }) => isNeeded);
  for (const symbol of needed) if (!hasDefinition(symbol)) findInLibrary(symbol, reporter);
  const variables = needed.filter((each): each is Placeable => each.contents !== undefined);
  const placement = place(variables, target, reporter);
  if (!main) reporter.error(start, "noMain");
  if (!main || reporter.errors > 0) return undefined;

  const functions = needed.filter(({ global }) => global.kind === "function");
  for (const [at, symbol] of functions.entries()) {
    symbol.number = at + 1;
    symbol.pointer = widen(symbol.number);
  }
  const find = (global: Global): LinkedSymbol | undefined => {
    const found = table.find(global);
    return found?.isNeeded ? found : undefined;
  };
  const symbol = (global: Global): LinkedSymbol => {
    const found = find(global);
    if (!found) throw new Error(`The linker left out ${global.name}, which the program uses.`);
    return found;
  };
  const { heaps } = placement;
  return { ...target, functions, variables, main, heaps, ...imageOf(variables, placement), find, symbol };
}
