// One layer of a window's preview. Lengths are in the window's pixels, from the top left.
const int PICTURE = 0, SHAPES = 1, ERROR = 2;
uniform int kind, height;
uniform bool is_tinted;
uniform ivec2 pane, corner, size;
uniform sampler2D picture, shapes, weights;
out vec4 pixel;

// From black through purple and orange to pale yellow, which is an error of 64 levels.
vec3 heat(vec4 difference) {
  float error = sqrt(dot(difference, difference) / 3) * 4;
  vec3 colour = mix(vec3(0.02, 0.02, 0.06), vec3(0.42, 0.1, 0.5), clamp(error * 4, 0, 1));
  colour = mix(colour, vec3(0.95, 0.42, 0.15), clamp(error * 3 - 0.75, 0, 1));
  return mix(colour, vec3(1, 0.98, 0.72), clamp(error * 2.4 - 1.4, 0, 1));
}

vec3 over_checks(vec4 colour, ivec2 at) {
  return colour.rgb + (1 - colour.a) * (((at.x ^ at.y) & 8) == 0 ? 0.16 : 0.21);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.x, height - gl_FragCoord.y);
  vec2 place = (vec2(at - corner) + 0.5) / vec2(size);
  vec4 target = texture(picture, place), drawn = texelFetch(shapes, at - pane, 0);
  vec3 colour = kind == ERROR ? heat(drawn - target) : over_checks(kind == SHAPES ? drawn : target, at);
  if (is_tinted)
    colour = mix(colour, vec3(0.2, 0.9, 0.85), 0.45 * smoothstep(0.07, 1, texture(weights, place).r));
  pixel = vec4(colour, 1);
}
