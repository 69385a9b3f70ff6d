import { chromium } from "playwright-core";
import { findChromium } from "./find-browser.js";

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader", ...args] });
}

/** Waits until the machine has put a picture on the screen. */
export function lit(page) {
  return page.waitForSelector("#screen[data-lit=true] canvas");
}
