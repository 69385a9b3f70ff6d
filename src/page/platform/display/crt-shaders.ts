/** One triangle that covers the canvas. */
export const VERTEX_SHADER = `#version 300 es
out vec2 place;
void main() {
  place = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  gl_Position = vec4(place, 0.0, 1.0);
}`;

/**
 * The tube. Moiré comes from a pattern that is nearly, but not quite, in step with the device's pixels. So the mask is
 * tied to those pixels, and the scan lines follow the picture's lines only where each has three pixels or more;
 * otherwise they are tied to the device's too. A picture far larger than the canvas is averaged, so no line is lost.
 */
export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec2 canvasSize;
uniform float maskDepth;
in vec2 place;
out vec4 colour;
const float TAU = 6.2831853;
void main() {
  vec2 size = vec2(textureSize(picture, 0));
  vec2 scale = canvasSize / size;
  vec2 bent = place * (1.014 + 0.014 * place.yx * place.yx);
  vec2 uv = vec2(0.5, -0.5) * bent + 0.5;
  vec2 texel = uv * size;
  vec2 seam = floor(texel + 0.5);
  vec2 crisp = seam + clamp((texel - seam) * max(scale * 0.8, 1.0), -0.5, 0.5);
  vec3 light = textureLod(picture, crisp / size, max(0.0, -log2(scale.x) - 0.5)).rgb;
  vec3 glow = textureLod(picture, uv, 2.2).rgb;
  light = sqrt(light * light * 0.96 + glow * glow * 0.07);
  bool roomy = scale.y >= 3.0;
  float line = roomy ? texel.y : floor(gl_FragCoord.y) / max(2.0, round(scale.y));
  float gap = 0.5 + 0.5 * cos(TAU * line);
  light *= 1.0 - gap * (roomy ? 0.3 : 0.13) * smoothstep(0.9, 1.2, scale.y);
  light *= 1.0 + maskDepth * cos(TAU * (mod(floor(gl_FragCoord.x), 3.0) - vec3(0.0, 1.0, 2.0)) / 3.0);
  light *= 1.0 - 0.07 * dot(place * place, place * place);
  vec2 inside = clamp((1.0 - abs(bent)) * canvasSize * 0.4, 0.0, 1.0);
  colour = vec4((light + 0.022) * inside.x * inside.y, 1.0);
}`;
