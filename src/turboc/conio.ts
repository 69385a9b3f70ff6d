/** `conio.h`: the console. */
export * from "./colours.ts";
export * from "./conio/blocks.ts";
export { cgets, cscanf, getch, getche, getpass, kbhit, ungetch } from "./conio/keys.ts";
export {
  BLINK,
  BW40,
  BW80,
  C40,
  C80,
  clreol,
  clrscr,
  cprintf,
  cputs,
  delline,
  directvideo,
  gettextinfo,
  gotoxy,
  highvideo,
  insline,
  LASTMODE,
  lowvideo,
  MONO,
  normvideo,
  putch,
  type text_info,
  textattr,
  textbackground,
  textcolor,
  textmode,
  wherex,
  wherey,
  window,
} from "./conio/screen.ts";
