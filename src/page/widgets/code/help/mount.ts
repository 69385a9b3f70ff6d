import { type JSX, render } from "preact";

/** A component in an element of its own, as CodeMirror takes a tooltip's content. */
export function mounted(content: JSX.Element, className: string): { dom: HTMLElement; destroy(): void } {
  const dom = Object.assign(document.createElement("div"), { className });
  render(content, dom);
  return { dom, destroy: (): void => render(null, dom) };
}
