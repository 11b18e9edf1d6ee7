import type { Point, Stroke } from "../../drawing/stroke.ts";

/** Depends only on the place, so a line looks hand-drawn but is the same in every frame. */
const wave = (along: number, seed: number): number =>
  Math.sin(along * 0.55 + seed) * 0.6 + Math.sin(along * 0.21 + seed * 2.3) * 0.4;

/** Draws the first `share` of a stroke as a pen would, swelling and thinning as it goes. */
export function ink(
  context: CanvasRenderingContext2D,
  { points, width }: Stroke,
  seed: number,
  share = 1,
): void {
  const last = points.length - 1;
  const wobble = last > 6 ? 0.3 : 0;
  const at = (index: number): Point => [
    points[index][0] + wobble * wave(index, seed),
    points[index][1] + wobble * wave(index, seed + 1.7),
  ];
  for (let index = 0; index < last * share; index++) {
    const [x, y] = at(index);
    const [toX, toY] = at(index + 1);
    const reach = Math.min(1, last * share - index);
    const taper = last > 6 ? Math.min(1, 0.7 + 0.15 * Math.min(index, last - 1 - index)) : 1;
    context.lineWidth = width * taper * (1 + 0.12 * wave(index, seed + 4));
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + (toX - x) * reach, y + (toY - y) * reach);
    context.stroke();
  }
}
