/** Something as a link to copy, or where it is too large for one, as a file. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../program/refusal.ts";
import { type Pair, say } from "../platform/language.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Action } from "../widgets/workbench.tsx";

const WORDS = {
  link: ["Link", "链接"],
  copy: ["Copy the link", "复制链接"],
  copied: ["Copied.", "已复制。"],
  notCopied: ["The browser would not copy it. Select it and copy it yourself.", "浏览器不允许复制，请选中后自行复制。"],
} satisfies Record<string, Pair>;

interface Props {
  title: Pair;
  about: Pair;
  /** Gives what follows the page's own address, or throws a `Refusal`. It is called as the dialog opens. */
  makeLink(): string | Promise<string>;
  onClose(): void;
  thenFocus?(): void;
  /** The button that saves the file. */
  children: ComponentChildren;
}

interface Made {
  link?: string;
  reason?: Pair;
}

async function linkOrReason(makeLink: Props["makeLink"]): Promise<Made> {
  try {
    return { link: new URL(await makeLink(), location.href).href };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

export function LinkDialog({ title, about, makeLink, onClose, thenFocus, children }: Props): JSX.Element {
  const [{ link, reason }, setMade] = useState<Made>({});
  useEffect(() => void linkOrReason(makeLink).then(setMade), []);
  const [outcome, setOutcome] = useState<Pair>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link ?? "");
      setOutcome(WORDS.copied);
    } catch {
      setOutcome(WORDS.notCopied);
    }
  };
  return (
    <Dialog title={say(title)} onClose={onClose} thenFocus={thenFocus}>
      <p>{say(reason ?? about)}</p>
      {link && (
        <label class="field naming">
          {say(WORDS.link)}
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <div class="row">
        {link && <Action run={copy}>{say(WORDS.copy)}</Action>}
        {children}
        <span role="status">{outcome && say(outcome)}</span>
      </div>
    </Dialog>
  );
}
