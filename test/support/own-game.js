import { build } from "vite";
import { ISOLATION_HEADERS, startStaticHost } from "./servers.js";

/** Builds and serves a page that uses the package as someone writing their own game would. */
export async function serveOwnGame(name = "own-game") {
  const outDir = `${process.cwd()}/test/output/${name}`;
  const options = { outDir, emptyOutDir: true, assetsInlineLimit: 0 };
  await build({ configFile: false, root: `test/support/${name}`, base: "./", logLevel: "error", build: options });
  return startStaticHost(outDir, ISOLATION_HEADERS);
}
