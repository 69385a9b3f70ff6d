/** How people, Windows and editors name a spare copy: `old/`, `main - 副本.c`, `hz (2).c`, `menu_bak.c`. */
const COPY = /(^|[^a-z])(old|bak|backups?|copy)([^a-z]|$)|副本|复件|备份|旧|[(（]\d+[)）]/i;

/** Whether a path's names say that it is a copy. That ranks it last; it proves nothing. */
export function looksLikeCopy(path: string): boolean {
  return COPY.test(path);
}
