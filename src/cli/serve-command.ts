import { spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIP, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { FLAG, STRING, wholeNumber } from "./options.ts";
import { createSecureServer } from "./secure-server.ts";

export const OPTIONS = { port: STRING, host: STRING, "no-open": FLAG } as const;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
const SITE = fileURLToPath(new URL("../../site", import.meta.url));
const LOOPBACK = "127.0.0.1";
const EVERYWHERE = "0.0.0.0";

/** Browsers keep saved games by port, so it is always the same unless the user says otherwise. */
const DEFAULT_PORT = 8640;

function siteHandler(): RequestListener {
  if (!existsSync(`${SITE}/index.html`)) throw new Error("the site has not been built; run npm run build");
  const files = sirv(SITE, { dev: true, etag: true });
  return (request, response): void => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    files(request, response);
  };
}

function addressesOf(host: string): string[] {
  if (host !== EVERYWHERE) return [host];
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return interfaces.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw inUse ? new Error(`port ${port} is in use; stop what uses it, or choose another with --port`) : error;
  }
  return (server.address() as AddressInfo).port;
}

function openBrowser(url: string): void {
  const opener = OPENERS[process.platform] ?? "xdg-open";
  // Where there is no browser to open, the address has been printed.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}

/** `--host` may stand alone, which `parseArgs` does not allow. */
function withHostValue(args: string[]): string[] {
  return args.map((arg, at) =>
    arg === "--host" && (args[at + 1] ?? "-").startsWith("-") ? `--host=${EVERYWHERE}` : arg,
  );
}

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args: withHostValue(args), options: OPTIONS });
  const wanted = wholeNumber("port", values.port, 0, 0xffff) ?? DEFAULT_PORT;
  const host = values.host === "localhost" ? LOOPBACK : values.host;
  if (host !== undefined && !isIP(host)) {
    throw new Error(`--host must be an IP address of this computer, not "${host}"`);
  }
  const addresses = addressesOf(host ?? LOOPBACK);
  const pem = host && (await (await import("./certificate.ts")).certificateFor(addresses));
  const server = pem ? createSecureServer(pem, siteHandler()) : createServer(siteHandler());
  const port = await listen(server, wanted, host ?? LOOPBACK);
  const scheme = pem ? "https" : "http";
  const hosts = addresses.map((ip) => (isIPv6(ip) ? `[${ip}]` : ip));
  const urls = hosts.map((each) => `${scheme}://${each}:${port}/`);
  for (const url of urls) console.log(`Turbo VGA is at ${url}`);
  if (pem) {
    console.log("The certificate is self-signed, so each browser warns once. Its SHA-256 fingerprint is");
    console.log(new X509Certificate(pem).fingerprint256);
  }
  console.log("Press Ctrl+C to stop.");
  if (process.stdout.isTTY && !values["no-open"]) openBrowser(urls[0]);
}
