/**
 * Room for the pixels of any frame, of which the largest is 800×600 at four bytes a pixel. The page needs this much,
 * and not the modes, for its first screen.
 */
export const FRAME_BYTES = 800 * 600 * 4;
