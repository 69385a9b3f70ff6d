/** What both ends of the keyboard's cable must know. The page has no need of the ring, nor the machine of the table. */

/** The bits of the shift-state byte, as `bioskey(2)` returns it. */
export const Shift = {
  right: 0x01,
  left: 0x02,
  ctrl: 0x04,
  alt: 0x08,
  scrollLock: 0x10,
  numLock: 0x20,
  capsLock: 0x40,
} as const;

/** The word for Ctrl+Break, which empties the ring to go to its head. DOS reads it as Ctrl+C. */
export const CTRL_BREAK = 0x0000;
