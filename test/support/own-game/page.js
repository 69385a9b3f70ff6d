import { embed } from "turbo-vga/page";

const files = new Map();
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
window.result = embed(document.getElementById("screen"), worker, location.hash.slice(1), { files, crt: false }).then(
  () => new TextDecoder().decode(files.get("RESULT.TXT")),
  (error) => error.message,
);
