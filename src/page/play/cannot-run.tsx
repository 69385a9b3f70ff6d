import type { JSX } from "preact";
import { type Pair, say } from "../platform/language.ts";
import { OWN_TAB } from "../platform/offline/frame.ts";
import type { Obstacle } from "../platform/offline/isolation.ts";

const WORDS = {
  cannotRun: ["Turbo VGA cannot run here", "Turbo VGA 无法在这里运行"],
  needsIsolation: [
    "The machine shares memory with a Web Worker. Browsers allow that only on a page that is cross-origin isolated, and this one is not.",
    "这台机器需要与 Web Worker 共享内存。浏览器只允许跨源隔离的页面这样做，而本页没有隔离。",
  ],
  framed: ["The program cannot run inside this page.", "这个程序无法在本页面内运行。"],
  headersAdvice: [
    "A host can also send these two headers itself, as the turbo-vga command does:",
    "服务器也可以像 turbo-vga 命令那样，自己发送这两个标头：",
  ],
} satisfies Record<string, Pair>;

const REASONS = {
  insecure: [
    "The page came over plain HTTP. Open it over HTTPS or on localhost. For a classroom, run: turbo-vga --host",
    "本页通过普通 HTTP 打开。请改用 HTTPS 或 localhost。在教室里可以运行：turbo-vga --host",
  ],
  noServiceWorker: [
    "The host sends no isolation headers, and the service worker that would add them is blocked. Allow service workers for this site, or leave private browsing, and reload.",
    "服务器没有发送隔离标头，用来补上标头的 Service Worker 又被禁用了。请允许本站使用 Service Worker，或退出无痕模式，然后重新加载。",
  ],
  stillNotIsolated: [
    "The service worker is installed, but the browser still does not isolate the page.",
    "Service Worker 已安装，但浏览器仍未隔离本页。",
  ],
} satisfies Record<string, Pair>;

export function CannotRun({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  if (obstacle === "framed") {
    return (
      <main class="cannot-run">
        <h1>Turbo VGA</h1>
        <p>{say(WORDS.framed)}</p>
        <a class="button" href={location.href} target="_blank" rel="noopener">
          {say(OWN_TAB)}
        </a>
      </main>
    );
  }
  return (
    <main class="cannot-run">
      <h1>{say(WORDS.cannotRun)}</h1>
      <p>{say(WORDS.needsIsolation)}</p>
      <p>
        <strong>{say(REASONS[obstacle])}</strong>
      </p>
      <p>{say(WORDS.headersAdvice)}</p>
      <pre>{"Cross-Origin-Opener-Policy: same-origin\nCross-Origin-Embedder-Policy: require-corp"}</pre>
    </main>
  );
}
