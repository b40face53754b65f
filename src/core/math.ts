export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** The value `fraction` of the way from `from` to `to`. */
export function mix(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
