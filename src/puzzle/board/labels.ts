const LETTERS = 26;
const FIRST_LETTER = "A".charCodeAt(0);

export const TILE_KINDS = ["numbers", "letters", "picture"] as const;
export type TileKind = (typeof TILE_KINDS)[number];

/** 1 is "A", 26 is "Z", 27 is "AA". */
export function lettersFor(tile: number): string {
  if (tile === 0) return "";
  return (
    lettersFor(Math.floor((tile - 1) / LETTERS)) + String.fromCharCode(FIRST_LETTER + ((tile - 1) % LETTERS))
  );
}

/** The reverse of `lettersFor`, in either case. */
export function tileOfLetters(letters: string): number {
  return [...letters.toUpperCase()].reduce(
    (tile, letter) => tile * LETTERS + letter.charCodeAt(0) - FIRST_LETTER + 1,
    0,
  );
}

/** What a tile is called. Pieces of a picture go by their numbers. */
export function tileLabel(tile: number, kind: TileKind): string {
  return kind === "letters" ? lettersFor(tile) : String(tile);
}

/** Full-width, Arabic-Indic and Persian digits as 0 to 9. Each of those runs starts at a multiple of 16. */
export function withPlainDigits(text: string): string {
  return text.replace(/[\uff10-\uff19\u0660-\u0669\u06f0-\u06f9]/g, (digit) =>
    String(digit.charCodeAt(0) % 16),
  );
}
