/** The whole project on paper, for the report: every file with its line numbers, and the screen. */
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bytesInMemory, readBytes } from "../../../bios/contents.ts";
import type { Frame } from "../../../bios/scan-out.ts";
import { decodeSource } from "../../compiler/encoding.ts";
import { isSourceOrHeader } from "../../program/file-kinds.ts";
import { toImage } from "../platform/display/colours.ts";
import { type Pair, say } from "../platform/language.ts";
import { titleOf } from "../projects/sharing.ts";
import { LOOSE, nameInProject, notesIn, type Workspace } from "../projects/workspace.ts";
import { screensToPrint } from "./printed-screens.ts";

const SCREEN: Pair = ["The screen", "运行画面"];
const AFTERWARDS: Pair = ["The text screen afterwards", "之后的文本屏幕"];

/** A frame, pixel for pixel. */
export function FrameCanvas({ frame, ...rest }: { frame: Frame } & JSX.HTMLAttributes<HTMLCanvasElement>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(toImage(frame, "colour", false, undefined), 0, 0);
  }, [frame]);
  return <canvas {...rest} ref={canvas} width={frame.width} height={frame.height} />;
}

function Listing({ name, text }: { name: string; text: string }): JSX.Element {
  const lines = text.replace(/\n$/, "").split("\n");
  return (
    <section>
      <h2>{name}</h2>
      {lines.map((line, at) => (
        <div key={at} class="printed-line">
          <span>{at + 1}</span>
          <code>{line}</code>
        </div>
      ))}
    </section>
  );
}

function Printout({ workspace }: { workspace: Workspace }): JSX.Element {
  const { folder, tabs, files, stored } = workspace;
  // The games keep their structs in files called .TXT.
  const notes =
    folder === LOOSE ? [] : notesIn(files).filter((name) => bytesInMemory(files.get(name))?.includes(0) === false);
  const printed = [...tabs.filter(isSourceOrHeader).map(nameInProject), ...notes];
  return (
    <>
      <h1>{titleOf(workspace)}</h1>
      {printed.map((name) => (
        <Listing
          key={name}
          name={name}
          text={decodeSource(readBytes(files.get(name)) ?? new Uint8Array(), stored.encoding)}
        />
      ))}
      {screensToPrint().map((frame, at) => (
        <figure key={at}>
          <h2>{say(at === 0 ? SCREEN : AFTERWARDS)}</h2>
          <FrameCanvas frame={frame} />
        </figure>
      ))}
    </>
  );
}

/** Whenever the browser prints, by its own menu too, the page gives way to the printout of `subject`. */
export function printInstead(subject: () => Workspace, signal: AbortSignal): void {
  const sheet = Object.assign(document.createElement("article"), { className: "printout" });
  const putUp = (): void => {
    document.body.append(sheet);
    render(<Printout workspace={subject()} />, sheet);
  };
  const takeDown = (): void => {
    render(null, sheet);
    sheet.remove();
  };
  window.addEventListener("beforeprint", putUp, { signal });
  window.addEventListener("afterprint", takeDown, { signal });
  signal.addEventListener("abort", takeDown);
}
