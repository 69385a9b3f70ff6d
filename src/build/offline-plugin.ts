import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = "src/page/platform/offline/service-worker.ts";

/** Once the site is written, adds `sw.js`: the service worker, with the list of the site's files. */
export function offlinePlugin(): Plugin {
  return {
    name: "offline",
    apply: "build",
    async writeBundle({ dir = "" }, bundle): Promise<void> {
      const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .sort();
      const hash = createHash("sha256");
      for (const path of paths) hash.update(readFileSync(path));
      const site = {
        version: hash.digest("hex").slice(0, 16),
        entry: Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName,
        files: paths.map((path) => relative(dir, path).replaceAll(sep, "/")).filter((name) => name !== "index.html"),
      };
      // A classic script, since not every browser takes a module for a service worker.
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8").replace(/^\/\*\*[\s\S]*?\*\//, ""), SOURCE);
      writeFileSync(join(dir, "sw.js"), `const SITE = ${JSON.stringify(site)};\n${code.replace("export {};", "")}`);
    },
  };
}
