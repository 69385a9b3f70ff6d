import { embed } from "turbo-vga/page";

/** Paints the corner in the colour of each digit typed. Esc saves the digits and ends. */
const SOURCE = `#include <conio.h>
#include <graphics.h>
#include <stdio.h>
#include "keys.h"
int main(void) {
  int driver = DETECT, mode, key;
  FILE *log = fopen("keys.txt", "w");
  initgraph(&driver, &mode, "");
  for (bar(0, 0, 99, 99); (key = getch()) != ESC; bar(0, 0, 99, 99)) {
    setfillstyle(SOLID_FILL, key - '0');
    fputc(key, log);
  }
  fclose(log);
  return 0;
}`;

window.saved = {};

function start(id, name, source) {
  const onWrite = (_, bytes) => {
    if (bytes.length > 0) window.saved[id] = new TextDecoder().decode(bytes);
  };
  return embed(document.getElementById(id), { [name]: source, "KEYS.H": "#define ESC 27" }, { crt: false, onWrite });
}

window.runs = {
  c: start("c", "MAIN.C", SOURCE),
  cpp: start("cpp", "MAIN.CPP", SOURCE),
  broken: start("broken", "BAD.C", "main() { oops }"),
};
