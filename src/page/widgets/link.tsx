import type { ComponentChildren, JSX } from "preact";
import type { Route, Router } from "../session/route.ts";

interface Props {
  router: Router;
  to: Partial<Route>;
  /** A place in that view, as "#name". */
  fragment?: string;
  current?: boolean;
  /** Whether it looks like a link in a text, and not like a button. */
  plain?: boolean;
  /** Goes there in the router's place. */
  go?(): void;
  children: ComponentChildren;
}

/** A real link to another address of the page, which a plain click follows without a reload. */
export function Link({ router, to, fragment = "", current, plain, go, children }: Props): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (go) go();
    else router.go(to, fragment);
  };
  return (
    <a
      class={plain ? undefined : "button"}
      href={router.href(to) + fragment}
      aria-current={current ? "true" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
