import { GAMES } from "../games/index.ts";
import { serve } from "./serve.ts";

serve(Object.fromEntries(GAMES));
