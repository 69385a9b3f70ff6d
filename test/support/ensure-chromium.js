// The browser tests need Chromium or Chrome. Where there is none and apt is, this installs Debian's.
import { spawnSync } from "node:child_process";
import { findApt, findChromium, findHeadlessShell } from "./find-browser.js";

const PACKAGES = ["chromium", "chromium-headless-shell"];
const NOTICE = `The browser tests need Chromium.
Installing the system packages "chromium" and "chromium-headless-shell" with apt-get, as root.
To do without it, press Ctrl+C and set CHROMIUM to a browser's path, or run "npm run test:fast".`;

// The shell only makes the tests quicker, so a machine that has a browser gets it only when that is asked for.
const isLacking = !findChromium() || (process.argv.includes("--with-shell") && !findHeadlessShell());

if (isLacking && findApt()) {
  console.log(NOTICE);
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  for (const step of [["update"], ["install", "-y", "--no-install-recommends", ...PACKAGES]]) {
    const [command, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...step];
    spawnSync(command, args, { stdio: "inherit" });
  }
}
if (!findChromium()) {
  console.error("No Chromium was found. Install Chromium or Chrome, or set CHROMIUM to its path.");
  process.exit(1);
}
