import type { ComponentChildren, JSX } from "preact";
import type { Route, Router } from "../platform/route.ts";

interface Props {
  router: Router;
  to: Partial<Route>;
  current?: boolean;
  children: ComponentChildren;
}

/** A real link to another address of the page, which a plain click follows without a reload. */
export function Link({ router, to, current, children }: Props): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(to);
  };
  return (
    <a class="button" href={router.href(to)} aria-current={current ? "true" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
