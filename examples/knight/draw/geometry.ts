export type Vector = readonly [x: number, y: number];

export function add([ax, ay]: Vector, [bx, by]: Vector): Vector {
  return [ax + bx, ay + by];
}

export function round([x, y]: Vector): Vector {
  return [Math.round(x), Math.round(y)];
}

/** Angles are in degrees, clockwise on screen: 0 is forward, 90 down, 180 back, 270 up. */
export function polar(degrees: number, length: number): Vector {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians) * length, Math.sin(radians) * length];
}

export function angleOf([x, y]: Vector): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** Where a limb of two equal bones bends. `side` 1 bends like an elbow, -1 like a knee. */
export function jointBetween(root: Vector, end: Vector, bone: number, side: 1 | -1): Vector {
  const span: Vector = [end[0] - root[0], end[1] - root[1]];
  const half = Math.hypot(...span) / 2;
  const bend = Math.sqrt(Math.max(0, bone * bone - half * half));
  return round(add(add(root, polar(angleOf(span), half)), polar(angleOf(span) + 90 * side, bend)));
}
