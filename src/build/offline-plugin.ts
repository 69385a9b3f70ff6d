import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { minify, type Plugin, transformWithOxc } from "vite";

const SOURCE = "src/page/platform/offline/service-worker.ts";
/** These take megabytes, and few visitors need any one of them. Each is cached when it is first used. */
const LARGE = /\.(wasm|HZK|TTC)$|\/(report-main|clang-format)-/;

/** Once the site is written, adds `sw.js`, the service worker, and `files.json`, the list of what it is to cache. */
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
      };
      // The list is a file of its own, since a first visit may have to wait for the service worker.
      const names = paths.map((path) => relative(dir, path).replaceAll(sep, "/"));
      writeFileSync(
        join(dir, "files.json"),
        JSON.stringify(names.filter((name) => name !== "index.html" && !LARGE.test(name))),
      );
      // A classic script, since not every browser takes a module for a service worker.
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      const small = await minify("sw.js", code.replace("export {};", ""));
      writeFileSync(join(dir, "sw.js"), `const SITE = ${JSON.stringify(site)};\n${small.code}`);
    },
  };
}
