/**
 * Bundles the package's command in place. Node takes a millisecond over each module, and the compiler alone has more
 * than a hundred.
 */
import { isAbsolute } from "node:path";
import { build } from "rolldown";

const FOLDER = "dist/src/cli";

/** A user's own module imports these too, and must find the same machine running in them. */
const SHARED_WITH_USERS = /[\\/]dist[\\/](bios|fonts|src[\\/](turboc|program))[\\/]/;

function isLeftOut(id: string, _importer: string | undefined, isResolved: boolean): boolean {
  const isPackage = !isResolved && !id.startsWith(".") && !isAbsolute(id);
  return isPackage || (isResolved && SHARED_WITH_USERS.test(id));
}

await build({
  input: `./${FOLDER}/main.js`,
  platform: "node",
  external: isLeftOut,
  output: { dir: FOLDER, chunkFileNames: "bundled-[name].js" },
});
