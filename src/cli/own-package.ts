/**
 * A user's module imports "turbo-vga" from whatever folder it is in, where the package need not be installed. And only
 * the copy that the command runs from has the running machine in it.
 */
import module from "node:module";

interface Context {
  parentURL?: string;
}

type Next = (specifier: string, context: Context) => unknown;

const OWN_NAME = /^turbo-vga(\/|$)/;

/** A hook of Node's loader. A package can import itself by its name, so the import is made as if from this file. */
export function resolve(specifier: string, context: Context, next: Next): unknown {
  return next(specifier, OWN_NAME.test(specifier) ? { ...context, parentURL: import.meta.url } : context);
}

/** Node 20 has only `register`, which loads this file again in a thread, and which later versions warn against. */
export function offerOwnPackage(): void {
  const { registerHooks } = module as { registerHooks?(hooks: { resolve: typeof resolve }): void };
  if (registerHooks) registerHooks({ resolve });
  else module.register(import.meta.url);
}
