/** Paths with "/" between their parts, as projects, zips and the disk have them. */

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The root is "". */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function isInside(path: string, folder: string): boolean {
  return folder === "" || path.startsWith(`${folder}/`);
}

export function joinPath(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}
