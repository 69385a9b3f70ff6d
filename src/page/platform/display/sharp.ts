/** Draws an image over the whole of its own canvas. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  draw(image: ImageData): void;
}

/** Square, hard-edged pixels. */
export function sharpRenderer(): Renderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  const source = document.createElement("canvas");
  const sourceContext = source.getContext("2d");
  if (!context || !sourceContext) throw new Error("The browser gave no canvas to draw on.");
  return {
    canvas,
    draw: (image): void => {
      if (source.width !== image.width) source.width = image.width;
      if (source.height !== image.height) source.height = image.height;
      sourceContext.putImageData(image, 0, 0);
      // On a screen with fewer pixels than the picture, dropping some would lose whole lines.
      context.imageSmoothingEnabled = canvas.width < image.width;
      context.imageSmoothingQuality = "high";
      context.drawImage(source, 0, 0, canvas.width, canvas.height);
    },
  };
}
