/** The file in a project's folder that holds its sources and options. `docs/formats.md` describes the fields. */
import * as v from "valibot";
import { AN_OBJECT, checkShape, OPTION_FIELDS, PATH, parseJson, SOURCES, versionRule } from "./json-file.ts";
import { optionsOf, type ProjectOptions } from "./project.ts";

export const PROJECT_FILE = "PROJECT.JSON";

const VERSION = 1;

export interface ProjectFile extends ProjectOptions {
  /** Paths from the project's folder. Without them, the sources are found as in any other folder. */
  sources?: readonly string[];
  /** Of several programs, the file with the `main` of the one that is meant, or its `.PRJ`. */
  main?: string;
}

const schema = v.object(
  {
    version: v.optional(v.literal(VERSION, versionRule(VERSION))),
    sources: v.optional(SOURCES),
    main: v.optional(PATH),
    ...OPTION_FIELDS,
  },
  AN_OBJECT,
);

/** Throws an error that names the field at fault. */
export function parseProjectFile(bytes: Uint8Array): ProjectFile {
  const { version: _, ...fields } = checkShape(schema, parseJson(bytes), ["a project", "项目"]);
  return fields;
}

export function formatProjectFile(file: ProjectFile): string {
  return `${JSON.stringify({ version: VERSION, main: file.main, sources: file.sources, ...optionsOf(file) }, undefined, 2)}\n`;
}
