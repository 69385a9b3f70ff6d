import { FRAGMENT_SHADER, VERTEX_SHADER } from "./crt-shaders.ts";
import type { Renderer } from "./sharp.ts";

const MASK_DEPTH = 0.05;

function link(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) return undefined;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return undefined;
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return program;
}

/** A picture tube, in WebGL 2. */
export class CrtRenderer implements Renderer {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** A monochrome tube has no shadow mask. */
  masked = true;
  readonly #gl = this.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  #program: WebGLProgram | undefined;

  /** `onChange` is called when the context is lost, and when it is back. */
  constructor(onChange: () => void) {
    const gl = this.#gl;
    if (!gl) return;
    this.#program = link(gl);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives the context back.
      event.preventDefault();
      this.#program = undefined;
      onChange();
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#program = link(gl);
      onChange();
    });
  }

  get working(): boolean {
    return this.#program !== undefined;
  }

  draw(image: ImageData): void {
    const gl = this.#gl;
    const program = this.#program;
    const { width, height } = this.canvas;
    if (!gl || !program) return;
    gl.viewport(0, 0, width, height);
    gl.uniform2f(gl.getUniformLocation(program, "canvasSize"), width, height);
    gl.uniform1f(gl.getUniformLocation(program, "maskDepth"), this.masked ? MASK_DEPTH : 0);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}
