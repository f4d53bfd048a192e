/**
 * The GLSL that gives each finish its pattern. A snippet may change `body`, the die's colour at this point,
 * and `inner`, light that comes from inside it. `mirror` is the way that the eye's ray bounces off, in the world.
 * Every pattern keeps the seat's hue, and none has round marks
 * as large as a pip.
 */
import type { Finish } from '../../match/finishes';

export const NOISE = `
  vec3 hash(vec3 cell) {
    cell = fract(cell * vec3(0.1031, 0.1030, 0.0973));
    cell += dot(cell, cell.yxz + 33.33);
    return fract((cell.xxy + cell.yxx) * cell.zyx);
  }
  // Smooth and cheap, from -1 to 1.
  float waves(vec3 point) {
    return dot(sin(point + 1.3 * sin(point.yzx * 1.7)), cos(point.zxy * 0.9)) / 2.2;
  }
`;

/** The ray from the eye, bent as it enters the die. */
const REFRACTED = 'vec3 ray = refract(normalize(vLocalRay), normalize(vLocalNormal), 0.66);';

/** This point's place on its face, from -0.5 to 0.5 each way. */
const ON_FACE = `
    vec3 size = abs(vLocal);
    vec2 onFace = size.x > max(size.y, size.z) ? vLocal.zy : size.y > size.z ? vLocal.xz : vLocal.xy;`;

export const FINISH_PATTERNS: Partial<Record<Finish, string>> = {
  // Wet-looking: deep colour, with a window mirrored in it as a wide streak and a thin one.
  gloss: `
    float across = abs(fract(1.15 * dot(mirror, vec3(0.8, 0.35, 0.6))) - 0.5);
    float window = smoothstep(0.385, 0.4, across) + smoothstep(0.29, 0.3, across) * smoothstep(0.335, 0.325, across);
    body *= 0.9;
    inner = vec3(0.26 * window + 0.3 * pow(grazing, 3.0));`,
  // Chalky: paler, evenly lit, with a fine grain and a bloom on its edges.
  matte: `
    float grain = hash(floor(vLocal * 60.0) + seed).x - 0.5;
    body = mix(body, vec3(0.62), 0.14 + 0.16 * smoothstep(0.6, 0.76, length(vLocal))) * (0.9 + 0.16 * grain);`,
  // Turned on a lathe, so that bands of light and dark sweep round each face, inside a bright bevel.
  metal: `
    ${ON_FACE}
    float sweep = cos(2.0 * atan(onFace.y, onFace.x + 1e-4) + 5.0 * mirror.x + 3.0 * mirror.z);
    float bevel = smoothstep(0.37, 0.42, max(abs(onFace.x), abs(onFace.y)));
    float bright = mix(sweep * abs(sweep), sin(9.0 * mirror.y + 6.0 * mirror.x), bevel);
    body = mix(body, vec3(0.6), 0.08) * (0.85 + 0.6 * bright + 0.05 * sin(150.0 * length(onFace)));
    inner = (0.2 + 0.5 * body) * smoothstep(0.5, 1.0, bright) * (0.45 + 0.8 * bevel);`,
  marble: `
    vec3 point = vLocal * 3.0 + seed;
    float swirl = sin(point.x + point.y + point.z + 3.0 * waves(point * 1.2));
    body *= 0.8 + 0.3 * swirl;
    body = mix(body, vec3(0.62), 0.3 * smoothstep(0.9, 1.0, swirl));`,
  // Light crosses the die, and is deepest in colour where it has furthest to go. The inner edges show through.
  resin: `
    ${REFRACTED}
    vec3 exits = (0.5 * sign(ray) - vLocal) / ray;
    float depth = max(0.0, min(exits.x, min(exits.y, exits.z)));
    vec3 back = abs(vLocal + ray * depth);
    float edge = smoothstep(0.36, 0.5, max(min(back.x, back.y), min(max(back.x, back.y), back.z)));
    inner = body * (0.1 + 0.75 * exp(-2.2 * depth) + 0.3 * edge);
    body *= 0.5;`,
  // Packed with square flakes, large enough to see from a seat. Each flashes when the eye is in line with it.
  glitter: `
    ${ON_FACE}
    vec2 cell = mat2(0.8, 0.6, -0.6, 0.8) * onFace * 19.0;
    vec3 flake = hash(vec3(floor(cell), 5.0) + seed * 16.0);
    float flash = smoothstep(0.72, 1.0, sin(6.28 * flake.x + dot(mirror, flake * 9.0)));
    vec3 foil = 0.6 + 0.4 * cos(6.28 * flake.y + vec3(0.0, 2.1, 4.2));
    body *= 0.5 + 0.75 * flake.z;
    inner = mix(body, foil, 0.45) * flash * (0.25 + flake.z * flake.z);`,
  // Stained, with fine pores along its length and darker worn edges.
  bone: `
    float pores = waves(vLocal * vec3(34.0, 3.0, 34.0) + seed);
    float worn = smoothstep(0.6, 0.78, length(vLocal)) + 0.4 * waves(vLocal * 4.0 + seed);
    body = mix(body, vec3(0.62, 0.53, 0.36), 0.16) * (1.0 - 0.2 * smoothstep(0.45, 0.9, pores));
    body *= mix(vec3(1.0), vec3(0.82, 0.7, 0.5), clamp(worn, 0.0, 1.0));`,
  // Growth rings round an axis that lies outside the die, under a stain.
  wood: `
    vec3 point = vLocal + vec3(0.7, 0.9, 0.0) + 0.06 * seed;
    float ring = 0.5 + 0.5 * sin(42.0 * length(point.xy) + 2.4 * waves(point * vec3(4.0, 4.0, 1.5) + seed));
    float fibres = waves(point * vec3(60.0, 60.0, 4.0));
    body = mix(body, vec3(0.42, 0.24, 0.1), 0.2) * (1.0 - 0.42 * ring * ring * ring + 0.06 * fibres);`,
  // A sheen whose hue turns with the angle, as on a pigeon's neck.
  pearl: `
    float angle = dot(normalize(vLocalRay), normalize(vLocalNormal)) + 0.22 * waves(vLocal * 4.0 + seed);
    vec3 sheen = 0.5 + 0.5 * cos(9.0 * angle + vec3(0.0, 2.1, 4.2));
    body = mix(body, sheen, 0.16);
    inner = 0.1 * sheen * (body + 0.3);`,
  gingham: `
    ${ON_FACE}
    vec2 bands = smoothstep(-0.15, 0.15, cos(onFace * 34.6));
    body = mix(body * 0.72, mix(body, vec3(0.8), 0.14), 0.5 * (bands.x + bands.y));`,
  // It has eaten in from the edges.
  rust: `
    float grain = waves(vLocal * 30.0 + seed);
    float eaten = smoothstep(0.64, 0.69, length(vLocal) + 0.11 * waves(vLocal * 7.0 + seed) + 0.03 * grain);
    body = mix(body, vec3(0.3, 0.1, 0.03) * (1.0 + 0.5 * grain), 0.85 * eaten);`,
  tabby: `
    float stripe = sin(dot(vLocal, vec3(19.0, 13.0, 9.0)) + 2.6 * waves(vLocal * 5.0 + seed));
    body *= 1.0 - 0.5 * smoothstep(0.25, 0.7, stripe) + 0.08 * waves(vLocal * 70.0);`,
  // Crumpled into flat facets, each of which catches the light at its own angle.
  foil: `
    vec3 facet = hash(floor(vLocal * 5.0 + 2.3 * vLocal.yzx - 1.9 * vLocal.zxy + seed) + 31.0);
    float glint = 0.5 + 0.5 * sin(6.28 * facet.x + dot(normalize(vLocalRay), facet * 9.0));
    body *= 0.62 + 0.5 * glint;
    inner = body * 0.25 * glint * glint;`,
  brick: `
    ${ON_FACE}
    vec2 wall = (onFace + 0.5) * vec2(2.5, 5.0);
    wall.x += 0.5 * floor(wall.y);
    vec2 toJoint = (0.5 - abs(fract(wall) - 0.5)) * vec2(2.0, 1.0);
    body *= 0.8 + 0.3 * hash(vec3(floor(wall), 3.0) * 7.0 + seed).x;
    body *= mix(0.4, 1.0, smoothstep(0.04, 0.1, min(toJoint.x, toJoint.y)));`,
  // A crust, with the die's own colour burning in its cracks.
  ember: `
    float crack = 1.0 - smoothstep(0.0, 0.16, abs(waves(vLocal * 6.5 + seed)));
    inner = mix(body, vec3(1.0, 0.6, 0.15), 0.3) * crack * 0.75;
    body *= 0.66;`,
  gilded: `
    ${ON_FACE}
    float rim = smoothstep(0.405, 0.42, max(abs(onFace.x), abs(onFace.y)));
    body = mix(body, vec3(1.0, 0.62, 0.12), rim);
    surface = mix(surface, vec3(0.24, 0.8, 0.3), rim);`,
};
