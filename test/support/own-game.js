import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { build, createServer } from "vite";
import PACKAGE from "../../package.json" with { type: "json" };
import { scratchFolder } from "./machine.js";
import { ISOLATION_HEADERS, startStaticHost } from "./servers.js";

/** Builds and serves a page that uses the package as someone writing their own game would. */
export async function serveOwnGame(name = "own-game") {
  const outDir = `${process.cwd()}/test/output/${name}`;
  const options = { outDir, emptyOutDir: true, assetsInlineLimit: 0 };
  await build({ configFile: false, root: `test/support/${name}`, base: "./", logLevel: "error", build: options });
  return startStaticHost(outDir, ISOLATION_HEADERS);
}

/** Serves such a page with Vite's dev server, which treats the package otherwise once it is really in `node_modules`. */
export async function serveInDevelopment(name) {
  const root = scratchFolder();
  const installed = `${root}/node_modules/turbo-vga`;
  cpSync(`test/support/${name}`, root, { recursive: true });
  writeFileSync(`${root}/package.json`, '{ "type": "module" }');
  mkdirSync(installed, { recursive: true });
  for (const part of ["package.json", "dist/src", "dist/bios", "dist/fonts"]) {
    cpSync(part, `${installed}/${part}`, { recursive: true });
  }
  for (const library of Object.keys(PACKAGE.dependencies)) {
    cpSync(`node_modules/${library}`, `${root}/node_modules/${library}`, { recursive: true });
  }
  const options = { host: "127.0.0.1", port: 0, headers: ISOLATION_HEADERS, watch: null };
  const server = await createServer({ configFile: false, root, logLevel: "error", server: options });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
