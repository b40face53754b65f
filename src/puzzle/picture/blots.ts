/** A connected mark, and the box around it. */
export interface Blot {
  readonly pixels: number[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const heightOf = ({ top, bottom }: Blot): number => bottom - top + 1;

/** The marks made by pixels with at least `least` contrast. */
export function findBlots(contrast: Float32Array, width: number, least: number): Blot[] {
  const isSeen = new Uint8Array(contrast.length);
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const blots: Blot[] = [];
  for (let start = 0; start < contrast.length; start++) {
    if (isSeen[start] || (contrast[start] ?? 0) < least) continue;
    const blot: Blot = { pixels: [start], left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
    isSeen[start] = 1;
    for (const at of blot.pixels) {
      blot.left = Math.min(blot.left, at % width);
      blot.right = Math.max(blot.right, at % width);
      blot.bottom = Math.max(blot.bottom, Math.floor(at / width));
      for (const step of steps) {
        const next = at + step;
        if (next < 0 || next >= isSeen.length || isSeen[next] || (contrast[next] ?? 0) < least) continue;
        isSeen[next] = 1;
        blot.pixels.push(next);
      }
    }
    blots.push(blot);
  }
  return blots;
}
