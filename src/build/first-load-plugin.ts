import { minify } from "terser";
import type { Plugin } from "vite";

/** Terser takes 1.5% more off than Vite's own minifier but is slow, so it gets only the script that every visit loads. */
export function firstLoadPlugin(): Plugin {
  return {
    name: "first-load",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler(_options, bundle): Promise<void> {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !file.isEntry) continue;
          const { code } = await minify(file.code, { module: true, ecma: 2020, compress: { passes: 2 } });
          file.code = code ?? file.code;
        }
      },
    },
  };
}
