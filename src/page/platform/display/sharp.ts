/** Draws an image over the whole of its own canvas. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  draw(image: ImageData): void;
}

function newContext(options?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = document.createElement("canvas").getContext("2d", options);
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  return context;
}

function resize({ canvas }: CanvasRenderingContext2D, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

function stretch(from: CanvasRenderingContext2D, to: CanvasRenderingContext2D, blends: boolean): void {
  to.imageSmoothingEnabled = blends;
  // Where there are fewer pixels than the picture has, a quicker way would lose whole lines.
  to.imageSmoothingQuality = to.canvas.width < from.canvas.width ? "high" : "low";
  to.drawImage(from.canvas, 0, 0, to.canvas.width, to.canvas.height);
}

/**
 * Square, hard-edged pixels. Where the canvas is no whole multiple of the picture, repeating some pixels more often
 * than others would make stripes uneven. So the picture is enlarged by a whole number, and only the rest is blended.
 */
export function sharpRenderer(): Renderer {
  const source = newContext();
  const enlarged = newContext();
  const target = newContext({ alpha: false });
  const { canvas } = target;
  return {
    canvas,
    draw: (image): void => {
      resize(source, image.width, image.height);
      source.putImageData(image, 0, 0);
      const across = canvas.width / image.width;
      const down = canvas.height / image.height;
      if (Number.isInteger(across) && Number.isInteger(down)) {
        stretch(source, target, false);
        return;
      }
      resize(enlarged, image.width * Math.max(1, Math.floor(across)), image.height * Math.max(1, Math.floor(down)));
      stretch(source, enlarged, false);
      stretch(enlarged, target, true);
    },
  };
}
