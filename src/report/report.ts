/** Makes all the files of a report, for the page and the command alike. */
import { callFigures, type Figure, flowFigures } from "./figures.ts";
import type { Wording } from "./flow/statements.ts";
import type { Picture } from "./pictures.ts";
import { type PngTools, pngOf } from "./png.ts";
import type { ReportedFunction, ReportedProgram } from "./source/program.ts";
import { functionTables, recordTables } from "./tables.ts";
import { type Illustration, wordFile } from "./word.ts";

export interface ReportOptions extends Wording {
  readonly title: string;
  /** Those that get a flow chart. */
  readonly functions: readonly ReportedFunction[];
  readonly screenshots: readonly Picture[];
  readonly tools: PngTools;
  /** Hears of each figure that has been drawn. */
  onProgress?(done: number, total: number): void;
}

export const WORD_FILE = "report.docx";

const LONGEST_NAME = 80;

/** Gives names that Windows takes, and that differ by more than letter case. */
function nameGiver(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    const safe = [...wanted.replace(/[^\p{L}\p{N}_.~-]+/gu, "-")].slice(0, LONGEST_NAME).join("");
    let name = safe;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${safe}(${number})`;
    taken.add(name.toLowerCase());
    return name;
  };
}

/** By their names, which have no folders. */
export async function reportFiles(program: ReportedProgram, options: ReportOptions): Promise<Map<string, Uint8Array>> {
  const { language, title, tools } = options;
  const files = new Map<string, Uint8Array>();
  const freeName = nameGiver();
  const calls = callFigures(program, language);
  const flows = options.functions.flatMap((each) => flowFigures(each, options));
  let done = 0;
  const draw = async (figures: readonly Figure[]): Promise<Illustration[]> => {
    const drawn: Illustration[] = [];
    for (const { name: wanted, svg, ...figure } of figures) {
      const [name, bytes] = [freeName(wanted), await pngOf(svg, tools)];
      files.set(`${name}.svg`, new TextEncoder().encode(svg)).set(`${name}.png`, bytes);
      drawn.push({ ...figure, type: "png", bytes });
      options.onProgress?.(++done, calls.length + flows.length);
    }
    return drawn;
  };
  for (const [at, { name, type, bytes }] of options.screenshots.entries()) {
    files.set(`${freeName(`screen-${name || at + 1}`)}.${type}`, bytes);
  }
  const contents = {
    title,
    calls: await draw(calls),
    records: recordTables(program, language),
    functions: functionTables(program, language),
    flows: await draw(flows),
    screenshots: options.screenshots.map((picture) => ({ ...picture, caption: picture.name })),
  };
  return files.set(WORD_FILE, await wordFile(contents, language));
}
