/** The worker of a first visit. It has the 2013 game and only as much of the library as that calls. */
import { tetris2013 } from "../games/tetris2013/main.ts";
import { serve } from "./serve.ts";

serve({ tetris2013 });
