/** What the examiner, or the student on the examiner's PC, has to do with the copy. */
import type { Pair } from "../program/language.ts";
import { filled } from "../program/refusal.ts";
import type { Recipe } from "./build-files.ts";
import { dosLines } from "./dos-text.ts";

export const INSTRUCTIONS_FILE = "BUILDING.TXT";

const WORDS = {
  make: [
    "Under DOS, go to {0}, type MAKE, and then {1}. If {2} is not in {3}, give its folder after MAKE.",
    "在 DOS 下进入{0}，输入 MAKE，再输入 {1}。如果 {2} 不在 {3}，请在 MAKE 后面写上它所在的文件夹。",
  ],
  top: ["the copy's folder", "副本所在的文件夹"],
  inner: ["the copy's folder {0}", "副本中的 {0} 文件夹"],
  ide: ["Or start {0} in that folder, and open the project {1}.PRJ.", "也可以在该文件夹中启动 {0}，打开项目 {1}.PRJ。"],
  options: [
    "That file cannot hold options, so set these under Options, Compiler: {0}.",
    "该文件不能保存选项，请在 Options、Compiler 中设置：{0}。",
  ],
  makeFirst: [
    "Run MAKE once first, which makes the objects of BGI's files.",
    "请先运行一次 MAKE，生成 BGI 文件的目标文件。",
  ],
  renamed: ["These files have new names:", "以下文件已改名："],
} satisfies Record<string, Pair>;

/** `start` is the folder that the program is built in, as DOS writes it. */
export function instructionsFor(recipe: Recipe, start: string): Pair[] {
  const { name, title, installation, model, switches, graphics } = recipe;
  const folder = start === "" ? WORDS.top : filled(WORDS.inner, start);
  const options = [model === "small" ? "" : `Model ${model}`, switches ?? ""].join(" ").trim();
  return [
    filled(WORDS.make, folder, name, title, installation.usualFolders[0]),
    filled(WORDS.ide, installation.ide, name),
    ...(installation.hasBinaryPrj || options === "" ? [] : [filled(WORDS.options, options)]),
    ...(graphics.linked.length > 0 ? [WORDS.makeFirst] : []),
  ];
}

export function instructionsFile(instructions: readonly Pair[], renamed: readonly string[]): Uint8Array {
  const chinese = instructions.map(([, text]) => text);
  const english = instructions.map(([text]) => text);
  const names = renamed.length > 0 ? ["", WORDS.renamed[1], WORDS.renamed[0], ...renamed] : [];
  return dosLines([...chinese, "", ...english, ...names]);
}
