/** The numbers of a gamepad's buttons, in the standard layout. */
export const Pad = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
