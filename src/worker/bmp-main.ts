/** The worker that makes a BMP, since reducing a photograph's colours takes seconds. */
import { expose } from "comlink";
import { encodeBmp } from "./bmp.ts";

expose(encodeBmp);
