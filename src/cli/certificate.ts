/** A self-signed certificate for this computer. It is kept, so that each browser has to accept it only once. */
import { X509Certificate } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { dirname, join } from "node:path";
import { generate } from "selfsigned";

const DAY_MS = 86_400_000;
const LIFETIME_DAYS = 365;

function stillGood(pem: string, addresses: readonly string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    return Date.parse(certificate.validTo) > Date.now() + DAY_MS && addresses.every((ip) => certificate.checkIP(ip));
  } catch {
    return false;
  }
}

/** The certificate and its key, as one PEM text. */
export async function certificateFor(addresses: readonly string[]): Promise<string> {
  const path = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "turbo-vga", "certificate.pem");
  const kept = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (stillGood(kept, addresses)) return kept;
  const altNames = [
    ...["localhost", hostname()].map((value) => ({ type: 2 as const, value })),
    ...addresses.map((ip) => ({ type: 7 as const, ip })),
  ];
  const made = await generate([{ name: "commonName", value: "Turbo VGA" }], {
    algorithm: "sha256",
    notAfterDate: new Date(Date.now() + LIFETIME_DAYS * DAY_MS),
    extensions: [
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames },
    ],
  });
  const pem = `${made.cert}\n${made.private}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, pem, { mode: 0o600 });
  return pem;
}
