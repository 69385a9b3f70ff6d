import { X509Certificate } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { expect, onTestFinished, test, vi } from "vitest";
import { certificateFor } from "../../src/cli/certificate.ts";
import { scratchFolder } from "../support/machine.js";

const ADDRESSES = ["127.0.0.1"];

function keptPath() {
  const folder = scratchFolder();
  vi.stubEnv("XDG_CONFIG_HOME", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  return join(folder, "turbo-vga", "certificate.pem");
}

test("a computer's name is spelt in ASCII, and a kept certificate that a browser would refuse is replaced", async () => {
  const path = keptPath();
  const good = await certificateFor(ADDRESSES, "机房");
  expect(new X509Certificate(good).subjectAltName).toBe("DNS:localhost, DNS:xn--7out4i, IP Address:127.0.0.1");
  expect(await certificateFor(ADDRESSES, "机房")).toBe(good);

  const altNames = [
    { type: 2, value: "机房" },
    { type: 7, ip: "127.0.0.1" },
  ];
  const bad = await generate(undefined, { keyType: "ec", extensions: [{ name: "subjectAltName", altNames }] });
  const withAnotherKey = `${new X509Certificate(good)}\n${bad.private}`;
  for (const kept of [`${bad.cert}\n${bad.private}`, withAnotherKey]) {
    writeFileSync(path, kept);
    const made = await certificateFor(ADDRESSES, "my pc");
    expect(new X509Certificate(made).subjectAltName).toBe("DNS:localhost, IP Address:127.0.0.1");
  }
});
