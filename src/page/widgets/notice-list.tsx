import type { JSX } from "preact";
import { useMessages } from "../platform/i18n/language.ts";
import { dismiss, type Notice, notices } from "../platform/notices.ts";
import { useStore } from "../platform/store.ts";
import { focusScreen } from "./focus.ts";

const ONLY_CLOSE: NonNullable<Notice["actions"]> = [{ label: (m): string => m.close }];

export function NoticeList(): JSX.Element {
  const m = useMessages();
  const { all } = useStore(notices);
  return (
    <div class="notices" role="status">
      {[...all].map(([subject, { text, urgent, actions = ONLY_CLOSE }]) => (
        <div key={subject} class="notice" role={urgent ? "alert" : undefined}>
          <p>{text(m)}</p>
          {actions.map(({ label, run }) => {
            const choose = (): void => {
              dismiss(subject);
              focusScreen();
              run?.();
            };
            return (
              <button key={label(m)} type="button" class="button" onClick={choose}>
                {label(m)}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
