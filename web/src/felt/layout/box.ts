/** Points and boxes on the cloth, in pixels from its top left corner. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** Returns a box whose middle is at `x`. */
export function centred(x: number, y: number, width: number, height: number): Box {
  return box(x - width / 2, y, width, height);
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Returns the style that puts an element in a box. It uses a transform, so that it can slide. */
export function styleOf({ x, y, width, height }: Box) {
  const translate = `${Math.round(x)}px ${Math.round(y)}px`;
  return { translate, width: `${width}px`, height: `${height}px` };
}

/** Returns the CSS variables --NAME-x and --NAME-y, for an animation to start from or end at. */
export function variablesOf(name: string, { x, y }: Point): Record<string, string> {
  return { [`--${name}-x`]: `${x}px`, [`--${name}-y`]: `${y}px` };
}
