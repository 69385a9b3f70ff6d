/** The structs of `graphics.h`, with their fields in C's order. */
export interface arccoordstype {
  x: number;
  y: number;
  xstart: number;
  ystart: number;
  xend: number;
  yend: number;
}

export interface fillsettingstype {
  pattern: number;
  color: number;
}

export interface linesettingstype {
  linestyle: number;
  upattern: number;
  thickness: number;
}

export interface palettetype {
  size: number;
  colors: number[];
}

export interface textsettingstype {
  font: number;
  direction: number;
  charsize: number;
  horiz: number;
  vert: number;
}

export interface viewporttype {
  left: number;
  top: number;
  right: number;
  bottom: number;
  clip: number;
}
