/** Shows frames in an element, on a canvas that has exactly one pixel for each of the device's. */
import type { Frame } from "../../../../bios/scan-out.ts";
import { type Phosphor, toImage } from "./colours.ts";
import { CrtRenderer } from "./crt.ts";
import { type Renderer, sharpRenderer } from "./sharp.ts";

export interface Look {
  crt: boolean;
  phosphor: Phosphor;
}

const BLINK_MS = 400;
const WARM_UP_MS = 900;
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

export function prefersStillness(): boolean {
  return matchMedia(REDUCED_MOTION).matches;
}

export class Display {
  readonly element: HTMLElement;
  frame: Frame | undefined;
  #look: Look = { crt: true, phosphor: "colour" };
  #crt: CrtRenderer | undefined;
  #sharp: Renderer | undefined;
  #image: ImageData | undefined;
  #size = { width: 640, height: 480 };
  #dark = false;
  #blinkTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #stillness = matchMedia(REDUCED_MOTION);

  constructor(element: HTMLElement) {
    this.element = element;
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    try {
      observer.observe(element, { box: "device-pixel-content-box" });
    } catch {
      // Safari cannot count device pixels.
      observer.observe(element);
    }
    this.#stillness.addEventListener("change", () => this.#show(false));
  }

  set look(look: Look) {
    this.#look = look;
    this.#show(false);
  }

  present(frame: Frame): void {
    // For a layout that gives each of the picture's pixels a whole number of the device's.
    if (frame.height !== this.frame?.height) this.element.style.setProperty("--lines", String(frame.height));
    if (frame.width !== this.frame?.width) this.element.dataset.width = String(frame.width);
    this.element.toggleAttribute("data-has-mouse", frame.hasMouse === true);
    // A finger that is the program's mouse must not scroll the page.
    this.element.style.touchAction = frame.hasMouse ? "none" : "";
    this.frame = frame;
    this.#show(false);
  }

  /** A cold tube is dim and out of focus for a moment. The browser does this by itself, so no key waits for it. */
  warmUp(): void {
    if (!this.#look.crt || this.#stillness.matches) return;
    const filter = ["brightness(0.15) saturate(0.3) blur(4px)", "none"];
    this.element.animate({ filter }, { duration: WARM_UP_MS, easing: "ease-out" });
  }

  #resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    let width = Math.round(contentRect.width * devicePixelRatio);
    let height = Math.round(contentRect.height * devicePixelRatio);
    const exact = devicePixelContentBoxSize?.[0];
    // An emulated device reports the real screen's pixels.
    if (exact && Math.abs(exact.inlineSize - width) <= 1) {
      width = exact.inlineSize;
      height = exact.blockSize;
    }
    if (width === 0 || height === 0) return;
    this.#size = { width, height };
    this.#show(false);
  }

  #renderer(): Renderer {
    if (this.#look.crt) {
      this.#crt ??= new CrtRenderer(() => this.#show(false));
      this.#crt.masked = this.#look.phosphor === "colour";
      if (this.#crt.working) return this.#crt;
    }
    this.#sharp ??= sharpRenderer();
    return this.#sharp;
  }

  #show(dark: boolean): void {
    clearTimeout(this.#blinkTimer);
    if (!this.frame) return;
    const renderer = this.#renderer();
    const { canvas } = renderer;
    if (canvas.parentNode !== this.element) {
      canvas.style.cssText = "display:block;width:100%;height:100%;image-rendering:pixelated";
      this.element.replaceChildren(canvas);
      this.element.dataset.renderer = renderer === this.#crt ? "crt" : "sharp";
    }
    if (canvas.width !== this.#size.width || canvas.height !== this.#size.height) Object.assign(canvas, this.#size);
    this.#dark = dark;
    this.#image = toImage(this.frame, this.#look.phosphor, dark, this.#image);
    renderer.draw(this.#image);
    if (this.frame.blinked && !this.#stillness.matches) {
      this.#blinkTimer = setTimeout(() => requestAnimationFrame(() => this.#show(!this.#dark)), BLINK_MS);
    }
  }
}
