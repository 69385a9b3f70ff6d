// A course design of any size, for the benchmark and the tests: pages of drawing, mouse tests and records, in files
// that all include one large header. Thirty pages come to 10,000 lines.

const HEADERS = ["graphics", "stdio", "stdlib", "string", "conio", "dos", "bios", "math", "time"];
/** The header declares this many pages however many there are, so that it stays the same size. */
const PAGES_DECLARED = 30;
const SCREENS_A_PAGE = 6;

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join("");

function declarations(page) {
  const screens = times(
    SCREENS_A_PAGE,
    (screen) => `int screen${page}_${screen}(RECORD${page} *record, int x, int y); /* draws it, and reads a click */\n`,
  );
  return `
/* Page ${page} */
#define LEFT${page} ${20 + page}
#define TOP${page} (LEFT${page} + 40)
#define WIDTH${page} 120
#define COLOUR${page} ${1 + (page % 15)}
#define INSIDE${page}(x, y) ((x) > LEFT${page} && (y) > TOP${page})

typedef struct record${page} {
  char name[16];
  int kind, count;
  int places[4];
  long total;
  float price;
  struct record${page} *next;
} RECORD${page};

enum state${page} { IDLE${page}, BUSY${page}, DONE${page} };
extern int visits${page};
${screens}void save${page}(RECORD${page} *record, char *path);
int page${page}(void);
`;
}

function header() {
  return `#ifndef DESIGN_H
#define DESIGN_H
${HEADERS.map((name) => `#include <${name}.h>\n`).join("")}
extern int mouse_x, mouse_y, mouse_buttons;
int pressed(int left, int top, int right, int bottom);
void button(int left, int top, int right, int bottom, int colour, char *label);
${times(PAGES_DECLARED, declarations)}
#endif
`;
}

function screen(number, page, at) {
  const shift = 7 * at + (number % 11);
  return `
/* Screen ${at}: draws its buttons, and says which one is pressed. */
int screen${number}_${at}(RECORD${page} *record, int x, int y)
{
  int i, chosen = 0;
  char text[40];

  setfillstyle(SOLID_FILL, COLOUR${page});
  bar(x, y, x + WIDTH${page}, y + ${30 + shift});
  setcolor(WHITE);
  rectangle(LEFT${page}, TOP${page}, ${300 + shift}, ${200 + shift});
  line(x + ${shift}, y, x + ${shift}, y + 90);
  circle(${100 + shift}, 240, 12);
  button(40, ${60 + shift}, 160, ${90 + shift}, LIGHTGRAY, "OK");
  button(200, ${60 + shift}, 320, ${90 + shift}, LIGHTGRAY, "No");

  for (i = 0; i < 4; i++)
  {
    record->places[i] = x + i * ${10 + shift};
    record->total += record->places[i];
    putpixel(record->places[i], y + i, YELLOW);
  }
  if (pressed(40, ${60 + shift}, 160, ${90 + shift}) == 1)
  {
    record->count++;
    chosen = 1;
  }
  else if (pressed(200, ${60 + shift}, 320, ${90 + shift}) == 1 && INSIDE${page}(mouse_x, mouse_y))
  {
    record->kind = BUSY${page};
    chosen = 2;
  }
  switch (record->kind)
  {
    case IDLE${page}:
      strcpy(record->name, "new");
      break;
    default:
      record->price = record->price * 1.5 + record->count;
      break;
  }
  sprintf(text, "%d", record->count);
  outtextxy(x + 4, y + 4, text);
  return chosen;
}
`;
}

function pageFile(number) {
  const page = number % PAGES_DECLARED;
  const calls = times(SCREENS_A_PAGE, (at) => `  chosen += screen${number}_${at}(&record, ${20 * at}, ${30 * at});\n`);
  return `#include "DESIGN.H"

int visits${number};
${times(SCREENS_A_PAGE, (at) => screen(number, page, at))}
void save${number}(RECORD${page} *record, char *path)
{
  FILE *file = fopen(path, "ab");
  if (file == NULL) return;
  fwrite(record, sizeof(RECORD${page}), 1, file);
  fclose(file);
}

/* How many of the records in a file are of this kind. */
static int count${number}(char *path, int kind)
{
  RECORD${page} record;
  int count = 0;
  FILE *file = fopen(path, "rb");

  if (file == NULL) return 0;
  while (fread(&record, sizeof(record), 1, file) == 1)
  {
    if (record.kind == kind) count++;
  }
  fclose(file);
  return count;
}

int page${number}(void)
{
  RECORD${page} record;
  int chosen = 0;

  memset(&record, 0, sizeof(record));
  visits${number}++;
${calls}  if (chosen) save${number}(&record, "R");
  return chosen ? count${number}("R", DONE${page}) : 0;
}
`;
}

function mainFile(pages) {
  return `#include "DESIGN.H"

int mouse_x, mouse_y, mouse_buttons;

int pressed(int left, int top, int right, int bottom)
{
  return mouse_buttons && mouse_x > left && mouse_x < right && mouse_y > top && mouse_y < bottom;
}

void button(int left, int top, int right, int bottom, int colour, char *label)
{
  setfillstyle(SOLID_FILL, colour);
  bar(left, top, right, bottom);
  outtextxy(left + 4, top + 4, label);
}

int main(void)
{
  int driver = VGA, mode = VGAHI, next = 1;

  initgraph(&driver, &mode, "");
  while (next != 27)
  {
    switch (next)
    {
${times(pages, (at) => `      case ${at + 1}: page${at + 1}(); break;\n`)}    }
    setfillstyle(SOLID_FILL, WHITE);
    bar(0, 0, 639, 19);
    next = getch();
  }
  closegraph();
  return 0;
}
`;
}

/** The text of each file by its name, with MAIN.C first. `count` is that of the source files. */
export function generatedDesign(count) {
  const pages = Array.from({ length: count - 1 }, (_, at) => [`PAGE${at + 1}.C`, pageFile(at + 1)]);
  return new Map([["MAIN.C", mainFile(count - 1)], ...pages, ["DESIGN.H", header()]]);
}
