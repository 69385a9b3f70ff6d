import { expect, test } from "vitest";
import { DISK_FILES } from "../../bios/disk.ts";
import { deletionsOn, toBin } from "../../src/page/projects/bin.ts";
import { restored } from "../../src/page/projects/edits.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { zipOf } from "../../src/page/storage/folders.ts";
import { planImport } from "../../src/page/storage/import.ts";
import { heapOf } from "../support/command.js";

test("a disk with as many files as it holds is exported, imported, deleted and brought back", async () => {
  const files = heapOf(
    Object.fromEntries(Array.from({ length: DISK_FILES }, (_, n) => [`图片/picture ${n}.bmp`, `${n}`])),
  );
  const asText = (disk) => [...disk].map(([path, bytes]) => `${path} ${bytes}`).join();
  const imported = await planImport([new File([await zipOf(files)], "disk.zip")], true, new Map());
  expect(asText(imported) === asText(files)).toBe(true);
  const binned = withChanges(imported, toBin(imported, [...imported.keys()]));
  expect(asText(withChanges(binned, restored(binned, deletionsOn(binned)[0]).changes)) === asText(files)).toBe(true);
});
