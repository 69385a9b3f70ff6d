// The browser tests need Chromium or Chrome. Where there is none and apt is, this installs Debian's.
import { spawnSync } from "node:child_process";
import { findApt, findChromium } from "./find-browser.js";

const NOTICE = `The browser tests need Chromium, and there is none on this machine.
Installing the system package "chromium" with apt-get, as root.
To do without it, press Ctrl+C and set CHROMIUM to a browser's path, or run "npm run test:fast".`;

if (!findChromium() && findApt()) {
  console.log(NOTICE);
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  for (const step of [["update"], ["install", "-y", "--no-install-recommends", "chromium"]]) {
    const [command, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...step];
    spawnSync(command, args, { stdio: "inherit" });
  }
}
if (!findChromium()) {
  console.error("No Chromium was found. Install Chromium or Chrome, or set CHROMIUM to its path.");
  process.exit(1);
}
