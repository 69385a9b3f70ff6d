/** What is in the bin, a deletion to a row, and the ways out of it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pair, say } from "../platform/language.ts";
import { listed } from "../platform/notices.ts";
import { type Deletion, deletionsOn, emptied } from "../projects/bin.ts";
import type { DiskStore } from "../storage/disk-store.ts";

export const BRING_BACK: Pair = ["Bring back", "恢复"];

const WORDS = {
  bin: ["Bin", "回收站"],
  empty: ["Empty the bin", "清空回收站"],
  sure: ["Delete these for good", "永久删除这些文件"],
} satisfies Record<string, Pair>;

interface Props {
  disk: DiskStore;
  onBringBack(deletion: Deletion): void;
}

export function Bin({ disk, onBringBack }: Props): JSX.Element | null {
  const { files } = disk.state;
  const deletions = deletionsOn(files);
  // The second click holds for the bin as it was at the first, and not for what is deleted in between.
  const contents = [...emptied(files).keys()].join();
  const [askedAbout, setAskedAbout] = useState<string>();
  const isSure = askedAbout === contents;
  if (deletions.length === 0) return null;
  const empty = (): void => {
    if (isSure) disk.change(emptied(files));
    setAskedAbout(isSure ? undefined : contents);
  };
  return (
    <section>
      <h3>{say(WORDS.bin)}</h3>
      <ul class="bin">
        {deletions.map((deletion) => (
          <li key={deletion.number}>
            <span>{listed([...deletion.files.keys()])}</span>
            <button type="button" class="button" onClick={() => onBringBack(deletion)}>
              {say(BRING_BACK)}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={empty}>
        {say(isSure ? WORDS.sure : WORDS.empty)}
      </button>
    </section>
  );
}
