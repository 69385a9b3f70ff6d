import type { ComponentChildren, JSX } from "preact";
import { COMMON } from "../platform/common-words.ts";
import { say } from "../platform/language.ts";
import { dismiss, type Notice, notices } from "../platform/notices.ts";
import { focusScreen } from "./focus.ts";

const ONLY_CLOSE: NonNullable<Notice["actions"]> = [{ label: COMMON.close }];

/** `children` are notices that only this view shows. */
export function NoticeList({ children }: { children?: ComponentChildren }): JSX.Element {
  const all = notices.value;
  return (
    <div class="notices" role="status">
      {[...all].map(([subject, { text, urgent, actions = ONLY_CLOSE }]) => (
        <div key={subject} class="notice" role={urgent ? "alert" : undefined}>
          <p>{text()}</p>
          {actions.map(({ label, run }) => {
            const choose = (): void => {
              dismiss(subject);
              focusScreen();
              run?.();
            };
            return (
              <button key={say(label)} type="button" class="button" onClick={choose}>
                {say(label)}
              </button>
            );
          })}
        </div>
      ))}
      {children}
    </div>
  );
}
