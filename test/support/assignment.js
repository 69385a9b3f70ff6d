// A small assignment, and answers to it: read a radius, and draw that circle in red.
import { zipSync } from "fflate";
import { heapOf } from "./command.js";

export function drawing(body) {
  return `#include <graphics.h>
#include <stdio.h>
int r, driver = DETECT, mode;
void draw(void) {
  ${body}
}
int main(void) {
  printf("Radius? "); scanf("%d", &r);
  initgraph(&driver, &mode, "");
  draw();
  closegraph();
  return 0;
}
`;
}

export const RIGHT = drawing("setcolor(RED); circle(320, 240, r);");

export const ASSIGNMENT = {
  "reference/main.c": RIGHT,
  "cases/2.txt": "50\n",
  "cases/10.txt": "100\r\n",
  "task.md": "Draw a circle.",
};

export function zipOf(files) {
  return zipSync(Object.fromEntries(heapOf(files)));
}
