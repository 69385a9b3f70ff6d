import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "vite";
import PACKAGE from "../../package.json" with { type: "json" };
import { scratchFolder } from "./machine.js";
import { ISOLATION_HEADERS } from "./servers.js";

/** Serves a user's page with Vite's dev server, which treats the package otherwise once it is really in `node_modules`. */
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
