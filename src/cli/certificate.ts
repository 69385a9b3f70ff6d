/** A self-signed certificate for this computer. It is kept, so that each browser has to accept it only once. */
import { createPrivateKey, X509Certificate } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { dirname, join } from "node:path";
import { domainToASCII } from "node:url";
import { generate } from "selfsigned";

const DAY_MS = 86_400_000;
const LIFETIME_DAYS = 365;

/** The kinds of name in a certificate, by their numbers in X.509. */
const DNS_NAME = 2;
const IP_ADDRESS = 7;

/** A browser takes a certificate with any other character in a name for a broken one, and offers no way past it. */
const HOST_NAME = /^[\w.-]+$/;

function hasSoundNames({ subjectAltName = "" }: X509Certificate): boolean {
  const hosts = subjectAltName.split(", ").filter((entry) => !entry.startsWith("IP Address:"));
  return hosts.every((entry) => HOST_NAME.test(entry.replace(/^DNS:/, "")));
}

function isStillGood(pem: string, addresses: readonly string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    const now = Date.now();
    const isInDate = Date.parse(certificate.validFrom) <= now && Date.parse(certificate.validTo) > now + DAY_MS;
    const isOurs = certificate.checkPrivateKey(createPrivateKey(pem));
    return isInDate && isOurs && hasSoundNames(certificate) && addresses.every((ip) => certificate.checkIP(ip));
  } catch {
    return false;
  }
}

async function makeCertificate(addresses: readonly string[], computer: string): Promise<string> {
  // A browser spells a Chinese name in ASCII, as xn--…, and so must the certificate.
  const hosts = ["localhost", domainToASCII(computer)].filter((host) => HOST_NAME.test(host));
  const altNames = [
    ...hosts.map((value) => ({ type: DNS_NAME, value }) as const),
    ...addresses.map((ip) => ({ type: IP_ADDRESS, ip }) as const),
  ];
  const made = await generate([{ name: "commonName", value: "Turbo VGA" }], {
    algorithm: "sha256",
    notAfterDate: new Date(Date.now() + LIFETIME_DAYS * DAY_MS),
    extensions: [
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames },
    ],
  });
  return `${made.cert}\n${made.private}`;
}

/** The certificate and its key, as one PEM text. A kept one that a browser would refuse is replaced. */
export async function certificateFor(addresses: readonly string[], computer: string = hostname()): Promise<string> {
  const path = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "turbo-vga", "certificate.pem");
  const kept = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (isStillGood(kept, addresses)) return kept;
  const pem = await makeCertificate(addresses, computer);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, pem, { mode: 0o600 });
  return pem;
}
