// The editor, worked as a person would.
import { expect } from "vitest";
import { button, press, storedFiles } from "./browser.js";

export async function answer(page, name) {
  const field = page.getByRole("dialog").getByRole("textbox");
  if (name !== undefined) await field.fill(name);
  await field.press("Enter");
}

/** `starter` is a button of the Projects dialog. */
export async function newProject(page, starter, name) {
  await button(page, "Projects").click();
  await button(page, starter).click();
  await answer(page, name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function replaceSource(page, text) {
  await page.locator(".cm-content").click();
  await press(page, "Control+a");
  await page.keyboard.insertText(text);
}

export function expectSource(page, text) {
  return expect.poll(() => page.locator(".cm-content").textContent()).toMatch(text);
}

export function expectTabs(page, ...names) {
  return expect.poll(() => page.locator(".file-tabs nav button").allTextContents()).toEqual(names);
}

/** A stored file, one byte to a character. */
export function expectStored(page, path) {
  return expect.poll(async () => Buffer.from((await storedFiles(page))[path] ?? []).toString("latin1"));
}
