/** Shows a file that is not source, as what it is: text that can be edited, a picture, or bytes. */
import type { EditorView } from "@codemirror/view";
import type { JSX, Ref } from "preact";
import { useMemo, useState } from "preact/hooks";
import { currentLanguage, LANGUAGE_TAGS, type Pair, say } from "../../platform/language.ts";
import { nameInProject } from "../../projects/workspace.ts";
import { useBytes } from "../../storage/fetching.ts";
import type { Position } from "../../widgets/code/code-editor.tsx";
import { useModule } from "../../widgets/hooks.ts";
import { Action, Scroller } from "../../widgets/workbench.tsx";
import type { EditorContext } from "../editor-context.ts";
import type { Size } from "./bmp-dialog.tsx";
import { hexDump, MAX_TEXT_BYTES, pictureOf } from "./data.ts";
import { MAKE_BMP, useObjectUrl } from "./pictures.ts";
import { documentOf, TextEditor } from "./text-editor.tsx";

const WORDS = {
  binary: ["Binary data, {0} bytes. It cannot be edited here.", "二进制数据，共 {0} 字节，不能在此编辑。"],
  large: [
    "{0} bytes. A file of over 1 MB is shown as bytes, and cannot be edited here.",
    "共 {0} 字节。超过 1 MB 的文件按字节显示，不能在此编辑。",
  ],
  damaged: ["A damaged or unusual {1} picture, {0} bytes.", "已损坏或格式特殊的 {1} 图片，共 {0} 字节。"],
  bits: ["{0} bits a pixel", "{0} 位色"],
  fullSize: ["Full size", "原始大小"],
  page: ["Page", "页码"],
  pages: ["of {0}", "共 {0} 页"],
} satisfies Record<string, Pair>;

const PAGE_BYTES = 2048;
/** The width from which there is room for 16 bytes a line, beside the tree. */
const WIDE = "(min-width: 1300px), (min-width: 640px) and (max-width: 1000px)";

interface ViewProps {
  name: string;
  bytes: Uint8Array;
}

function Bytes({ name, bytes, format }: ViewProps & { format?: string }): JSX.Element {
  const size = bytes.length.toLocaleString(LANGUAGE_TAGS[currentLanguage()]);
  const [wanted, setWanted] = useState(1);
  const pages = Math.ceil(bytes.length / PAGE_BYTES);
  const from = (Math.max(1, Math.min(pages, wanted)) - 1) * PAGE_BYTES;
  const plain = bytes.length > MAX_TEXT_BYTES ? WORDS.large : WORDS.binary;
  return (
    <div class="data-file">
      <div class="row">
        <p>{say(format ? WORDS.damaged : plain, size, format ?? "")}</p>
        {pages > 1 && (
          <label class="field">
            {say(WORDS.page)}
            <input
              type="number"
              min={1}
              max={pages}
              defaultValue={1}
              onInput={({ currentTarget }) => setWanted(Math.floor(currentTarget.valueAsNumber) || 1)}
            />
            {say(WORDS.pages, pages)}
          </label>
        )}
      </div>
      <Scroller label={name}>
        <pre>{hexDump(bytes, from, from + PAGE_BYTES, matchMedia(WIDE).matches ? 16 : 8)}</pre>
      </Scroller>
    </div>
  );
}

interface PictureProps extends ViewProps {
  editor: EditorContext;
  path: string;
  format: string;
  bits?: number;
}

/** The browser decodes it. What it cannot is shown as bytes. */
function Picture({ editor, path, name, bytes, format, bits }: PictureProps): JSX.Element {
  const url = useObjectUrl(bytes);
  const [size, setSize] = useState<Size>();
  const [isConverting, setConverting] = useState(false);
  const stopConverting = (): void => setConverting(false);
  const converter = useModule(isConverting, () => import("./bmp-dialog.tsx"), stopConverting);
  const [failedUrl, setFailedUrl] = useState<string>();
  const [isFullSize, setFullSize] = useState(false);
  if (failedUrl === url) return <Bytes name={name} bytes={bytes} format={format} />;
  return (
    <div class="data-file">
      <div class="row">
        <p>
          {[format, size && `${size.width}×${size.height}`, bits && say(WORDS.bits, bits)].filter(Boolean).join(" · ")}
        </p>
        <Action pressed={isFullSize} run={() => setFullSize(!isFullSize)}>
          {say(WORDS.fullSize)}
        </Action>
        <Action run={() => setConverting(true)} disabled={!size}>
          {say(MAKE_BMP)}
        </Action>
      </div>
      {isConverting && converter && size && (
        <converter.BmpDialog editor={editor} path={path} bytes={bytes} size={size} onClose={stopConverting} />
      )}
      <Scroller label={name} class={isFullSize ? "photo" : "photo fitted"}>
        <img
          src={url}
          alt={name}
          onLoad={({ currentTarget }) =>
            setSize({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
          }
          onError={() => setFailedUrl(url)}
        />
      </Scroller>
    </div>
  );
}

interface Props {
  editor: EditorContext;
  path: string;
  reveal: Position | undefined;
  viewRef: Ref<EditorView>;
}

/** It is drawn from the disk each time, and so follows whatever a running program writes. */
export function DataFile({ editor, path, reveal, viewRef }: Props): JSX.Element {
  const { computer, workspace } = editor;
  const bytes = useBytes(computer.disk.state.files.get(path));
  const name = nameInProject(path);
  const { encoding } = workspace.stored;
  const document = useMemo(() => bytes && documentOf(name, bytes, encoding), [name, bytes, encoding]);
  if (!bytes) return <div class="data-file" aria-busy="true" />;
  if (document)
    return <TextEditor disk={computer.disk} path={path} document={document} reveal={reveal} viewRef={viewRef} />;
  const picture = pictureOf(bytes);
  return picture ? (
    <Picture editor={editor} path={path} name={name} bytes={bytes} {...picture} />
  ) : (
    <Bytes name={name} bytes={bytes} />
  );
}
