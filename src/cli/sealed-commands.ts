/**
 * The commands again, which the build bundles with the machine and the libraries, so that they start sooner. They have
 * a machine of their own, and so cannot run a user's JavaScript.
 */
export { carryOut } from "./commands.ts";
