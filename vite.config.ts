import { defineConfig } from "vitest/config";
import { licencesPlugin } from "./src/build/licences-plugin.ts";
import { offlinePlugin } from "./src/build/offline-plugin.ts";

export default defineConfig({
  base: "./",
  publicDir: "src/page/public",
  plugins: [licencesPlugin(), offlinePlugin()],
  build: {
    outDir: "dist/site",
    target: "es2023",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    // Preloading would put the name of every later script into the first load.
    modulePreload: false,
  },
  worker: { format: "es", rolldownOptions: { output: { comments: false } } },
  server: {
    headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" },
  },
  test: {
    include: ["test/**/*.test.js"],
    maxWorkers: 2,
    // Loading the compiler anew for each file would take longer than the tests.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
