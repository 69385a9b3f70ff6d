/** The largest picture of any video mode. The page needs this much, and not the modes, for its first screen. */
export const MAX_WIDTH = 640;
export const MAX_HEIGHT = 480;
export const MAX_FRAME_PIXELS = MAX_WIDTH * MAX_HEIGHT;
/** Room for the pixels of any frame, in both halves of a blink. */
export const FRAME_BYTES = 2 * MAX_FRAME_PIXELS;
