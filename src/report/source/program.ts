/** Reads a whole program for its report: what it defines, and which of its functions calls which. */
import { folderOf } from "../../../bios/disk.ts";
import type { Place } from "../../compiler/diagnostics.ts";
import type { Global, GlobalFunction } from "../../compiler/form/code.ts";
import { readFiles } from "../../compiler/read-files.ts";
import { compilerOptions } from "../../launch/build.ts";
import type { FileSet } from "../../launch/file-set.ts";
import type { Project } from "../../program/project.ts";
import { Refusal } from "../../program/refusal.ts";
import { parseSwitches } from "../../program/switches.ts";
import { Definitions, type FunctionSource, type RecordSource } from "./definitions.ts";
import { Written } from "./written.ts";

export interface ReportedFunction extends FunctionSource {
  readonly file: string;
  /** The program's own functions that it calls or takes the address of, in the order of their first use. */
  readonly callees: ReportedFunction[];
}

export interface ReportedRecord extends RecordSource {
  readonly file: string;
}

export interface ReportedProgram {
  readonly functions: readonly ReportedFunction[];
  readonly records: readonly ReportedRecord[];
}

/** A header's definitions are met once for each source that includes it. */
function distinct<Definition extends { name: string; token: Place }>(all: readonly Definition[]): Definition[] {
  return [
    ...new Map(all.map((each) => [`${each.token.source.name} ${each.token.offset} ${each.name}`, each])).values(),
  ];
}

function isDefinedFunction(symbol: Global): symbol is GlobalFunction {
  return symbol.kind === "function" && symbol.code !== undefined;
}

function hasPlace({ written, start, close, token }: FunctionSource, { source, offset }: Place): boolean {
  const isWithin = offset >= written.tokens[start].offset && offset <= written.tokens[close].offset;
  return isWithin && source.name === token.source.name;
}

/** The compiler has settled which overload, method, constructor or static function each call means. */
function addCalls(functions: readonly ReportedFunction[], symbols: readonly Global[]): void {
  const defined = symbols.filter(isDefinedFunction);
  const byKey = new Map(defined.flatMap((symbol) => (symbol.key === undefined ? [] : [[symbol.key, symbol] as const])));
  const sources = new Map(
    defined.map((symbol) => [
      symbol,
      symbol.code?.isHidden ? undefined : functions.find((each) => hasPlace(each, symbol.at)),
    ]),
  );
  // The compiler's own functions, such as a constructor that it supplies, are seen through.
  const calleesOf = (symbol: Global, seen: Set<Global>): ReportedFunction[] =>
    symbol.references.flatMap((reference) => {
      const callee = isDefinedFunction(reference) ? reference : byKey.get(reference.key ?? "");
      if (!callee || seen.has(callee)) return [];
      seen.add(callee);
      return sources.get(callee) ?? calleesOf(callee, seen);
    });
  for (const [symbol, caller] of sources) caller?.callees.push(...calleesOf(symbol, new Set()));
}

/** Which method a virtual call reaches is not known until the program runs, so it counts for all of that name. */
function addVirtualCalls(functions: readonly ReportedFunction[], virtualNames: ReadonlySet<string>): void {
  const methods = functions.filter(
    ({ name, token }) => virtualNames.has(token.text) && name.endsWith(`::${token.text}`),
  );
  for (const { written, open, close, callees } of methods.length > 0 ? functions : []) {
    for (let at = open; at < close; at++) {
      if (written.textAt(at + 1) !== "(" || written.textAt(at - 1) === "::") continue;
      callees.push(...methods.filter(({ token }) => token.text === written.textAt(at)));
    }
  }
}

/** A file's folder is named only if that is needed to tell it from another. */
function shortName(path: string, paths: ReadonlySet<string>, { folder = "" }: Project): string {
  const name = path.slice(folderOf(path).length);
  const hasNamesake = [...paths].some((other) => other !== path && `/${other}`.endsWith(`/${name}`));
  return hasNamesake ? path.slice(folder.length) : name;
}

/** Throws a `Refusal` if a source file does not compile. */
export function readProgram(project: Project, files: FileSet): ReportedProgram {
  const { error, files: compiled } = readFiles(project.sources, compilerOptions(project, files).options);
  if (error) {
    throw new Refusal(
      ["A report needs a program that compiles. {0}, line {1}: {2}", "程序通过编译后才能生成报告。{0} 第 {1} 行：{2}"],
      error.file,
      error.line,
      [error.message.en, error.message.zh],
    );
  }
  const { nestedComments } = parseSwitches(project.switches);
  const found = compiled.map(({ tokens, isCpp }) => new Definitions(new Written(tokens, nestedComments), isCpp));
  const prototypeComments = new Map(found.flatMap((each) => [...each.prototypeComments]));
  const paths = new Set(
    found.flatMap((each) => [...each.functions, ...each.records]).map(({ token }) => token.source.name),
  );
  const fileOf = ({ source }: Place): string => shortName(source.name, paths, project);

  const functions = distinct(found.flatMap((each) => each.functions)).map(
    (each): ReportedFunction => ({
      ...each,
      file: fileOf(each.token),
      comment: each.comment || (prototypeComments.get(each.name) ?? ""),
      callees: [],
    }),
  );
  addCalls(
    functions,
    compiled.flatMap(({ object }) => [...object.symbols, ...object.lateSymbols]),
  );
  addVirtualCalls(functions, new Set(found.flatMap((each) => [...each.virtualNames])));
  for (const { callees } of functions) callees.splice(0, callees.length, ...new Set(callees));
  const records = distinct(found.flatMap((each) => each.records));
  return { functions, records: records.map((each) => ({ ...each, file: fileOf(each.token) })) };
}
