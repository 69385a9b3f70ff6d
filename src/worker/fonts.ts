import { FONT_URLS } from "../../fonts/index.ts";

const loaded = new Map<string, Uint8Array>();

/** The machine's built-in fonts, from the site. The program is blocked meanwhile, so the request blocks too. */
export function loadFont(name: string): Uint8Array | undefined {
  const url = FONT_URLS.get(name);
  if (!url || loaded.has(name)) return loaded.get(name);
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status === 200) loaded.set(name, new Uint8Array(request.response));
  return loaded.get(name);
}
