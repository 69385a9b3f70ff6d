/** Ships the fonts with the package, and the notices of the fonts and the bundled libraries with the site. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Each worker is a build of its own, which ends before the page's does. */
const bundledFolders = new Set<string>();

const SEVEN_ZIP = `The site reads RAR and 7z with 7-Zip (7z-wasm, above), unchanged, in the file assets/7zz-*.wasm. Its source
is at https://www.7-zip.org and https://github.com/use-strict/7z-wasm, under the licence that follows.`;

/** Its package has no notice. */
const RESVG = `Copyright the resvg and resvg-js authors. The site draws a report's PNG files with it, unchanged. Its source is at
https://github.com/yisibl/resvg-js, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/.`;

/** `docx` comes with these inside its own code. */
const INSIDE_DOCX = ["jszip", "nanoid", "pako", "sax", "xml", "xml-js"];

function noteBundled(moduleIds: Iterable<string>): void {
  for (const id of moduleIds) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
    if (folder && existsSync(folder)) bundledFolders.add(folder);
    if (folder?.endsWith("/docx")) for (const name of INSIDE_DOCX) bundledFolders.add(folder.replace(/docx$/, name));
  }
}

/** A package without a licence file has its notice in the comment that opens its code. */
function noticeOf(folder: string): string {
  if (folder.endsWith("@resvg/resvg-wasm")) return RESVG;
  const files = readdirSync(folder).filter((name) => /licen[cs]e/i.test(name));
  if (files.length > 0) return files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n");
  const { main } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const comment = /^(\/\/.*\n)+/.exec(readFileSync(`${folder}/${main}`, "utf8"));
  if (!comment) throw new Error(`${folder} has no notice to ship`);
  return comment[0].replace(/^\/\/ ?/gm, "");
}

export function workerLicencesPlugin(): Plugin {
  return {
    name: "worker-licences",
    generateBundle(): void {
      noteBundled(this.getModuleIds());
    },
  };
}

export function licencesPlugin(): Plugin {
  return {
    name: "licences",
    apply: "build",
    generateBundle(): void {
      noteBundled(this.getModuleIds());
      const notices = [
        `Turbo VGA\n\n${readFileSync("LICENSE", "utf8")}`,
        ...readdirSync("fonts/licences").map((name) => readFileSync(`fonts/licences/${name}`, "utf8")),
        ...[...bundledFolders].sort().map((folder) => `${folder.split("node_modules/").pop()}\n\n${noticeOf(folder)}`),
        `${SEVEN_ZIP}\n\n${readFileSync("src/build/lgpl-2.1.txt", "utf8")}`,
      ];
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join(`\n${"-".repeat(80)}\n\n`) });
      cpSync("fonts", "dist/fonts", { recursive: true, filter: (path) => !/(sources|\.ts)$/.test(path) });
    },
  };
}
