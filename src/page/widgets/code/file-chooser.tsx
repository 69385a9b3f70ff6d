import type { JSX } from "preact";
import { type Pair, say } from "../../platform/language.ts";

const FILE: Pair = ["File", "文件"];

export function FileChooser({
  names,
  file,
  onChoose,
}: {
  names: readonly string[];
  file: string;
  onChoose(name: string): void;
}): JSX.Element {
  return (
    <label class="field">
      {say(FILE)}
      <select value={file} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {[...new Set([...names, file])].sort().map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
