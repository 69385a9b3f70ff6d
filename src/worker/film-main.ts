/** The worker that packs the page's pictures into a GIF, so that the game does not stutter meanwhile. */
import { expose } from "comlink";
import { Film } from "../film/film.ts";

expose(new Film());
