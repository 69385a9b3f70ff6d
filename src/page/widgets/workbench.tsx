/** What the Learn, editor and Compare views share. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Display } from "../platform/display/display.ts";
import type { Router } from "../session/route.ts";
import { LanguageButton, ViewLinks } from "./navigation.tsx";
import { NoticeList } from "./notice-list.tsx";
import { useSinglePresses } from "./single-press.ts";
import "./workbench.css";

interface WorkbenchProps {
  router: Router;
  name: string;
  /** Controls for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Workbench({ router, name, tools, children }: WorkbenchProps): JSX.Element {
  useSinglePresses();
  // On a small screen the link to this view may have been far down the last one.
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class="workbench">
      <header>
        <h1>Turbo VGA</h1>
        <ViewLinks router={router} />
        <div class="row">
          {tools}
          <LanguageButton />
        </div>
      </header>
      <NoticeList />
      <main class={name}>{children}</main>
    </div>
  );
}

/** A machine's picture, without the monitor around it. */
export function Picture({ display, label }: { display: Display; label: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(display.element), [display]);
  return <div class="picture" ref={frame} role="img" aria-label={label} />;
}

interface ActionProps {
  run(): void;
  pressed?: boolean;
  disabled?: boolean;
  /** Such as its key. */
  title?: string;
  children: ComponentChildren;
}

export function Action({ run, pressed, disabled, title, children }: ActionProps): JSX.Element {
  return (
    <button type="button" class="button" aria-pressed={pressed} disabled={disabled} title={title} onClick={run}>
      {children}
    </button>
  );
}

export function Tick({
  on,
  set,
  children,
}: {
  on: boolean;
  set(on: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {children}
    </label>
  );
}

/** A part that scrolls by itself, which the keyboard must be able to reach and scroll. */
export function Scroller({
  label,
  children,
  ...rest
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without it the keyboard cannot scroll.
    <section class={`scroller ${rest.class ?? ""}`} aria-label={label} tabIndex={0} data-scrolls>
      {children}
    </section>
  );
}
