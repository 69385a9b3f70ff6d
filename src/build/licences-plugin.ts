import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

function packageLicence(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").pop()}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
}

/** Ships the fonts with the package, and the notices of the fonts and the bundled libraries with the site. */
export function licencesPlugin(): Plugin {
  return {
    name: "licences",
    apply: "build",
    generateBundle(): void {
      const folders = [...this.getModuleIds()].flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
      const notices = [
        `Turbo VGA\n\n${readFileSync("LICENSE", "utf8")}`,
        ...readdirSync("fonts/licences").map((name) => readFileSync(`fonts/licences/${name}`, "utf8")),
        ...[...new Set(folders)].filter(existsSync).sort().map(packageLicence),
      ];
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join(`\n${"-".repeat(80)}\n\n`) });
      cpSync("fonts", "dist/fonts", { recursive: true, filter: (path) => !/(sources|\.ts)$/.test(path) });
    },
  };
}
