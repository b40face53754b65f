export const SPACE = 0x20;
export const UNKNOWN = 0x3f;

/** Codes below this show the custom glyphs. */
export const FIRST_ROM_CODE = 0x10;

/** The Japanese character ROM, which most panels have, and the European one. */
export const ROMS = ["a00", "a02"] as const;

export type Rom = (typeof ROMS)[number];

const run = (first: number, count: number): string =>
  String.fromCharCode(...Array.from({ length: count }, (_, index) => first + index));

/** Each ROM in Unicode, by code. In A00 the letters g, j, p, q and y come twice: once with a long tail. */
const CHARACTERS: Readonly<Record<Rom, string>> = {
  a00: [
    " ".repeat(0x20),
    `${run(0x20, 0x5e).replace("\\", "¥")}→←`,
    " ".repeat(0x21),
    `${run(0xff61, 0x3e)}°`,
    "αäβεμσρg√¹jˣ¢£ñöpqθ∞ΩüΣπxy千万円÷ █",
  ].join(""),
  a02: [
    " ".repeat(0x10),
    "▶◀“”⇈⇊●↵↑↓→←≤≥▲▼",
    `${run(0x20, 0x5f)}⌂`,
    "БДЖЗИЙЛПУЦЧШЩЪЫЭα♪ΓπΣσ♬τ⍾ΘΩδ∞♥ε∩",
    "‖¡¢£¤¥¦§ƒ©ª«ЮЯ®‘°±²³₧μ¶·ω¹º»¼½¾¿",
    run(0xc0, 0x40),
  ].join(""),
};

/** Characters that a ROM may lack, each after the one that stands in for it. */
const LOOK_ALIKES = [
  ..."'‘’′ \"“”″ -‐‑–—− x× βß ßβ μµ °ºﾟ゜\u309a ﾞ゛ ･·• ·• Σ∑ █■ ‖█■ ⍾🔔 ØΦФ øφф ΓГ".split(" "),
  " \t",
  // Unicode does not take these apart into a letter and an accent.
  ..."AÆ aæ ÐĐ DĐÐ dđð HĦ hħ iı LŁĿ lłŀ NŊ nŋ OØŒ oøœ TÞŦ tþŧ !¡".split(" "),
  // Cyrillic and Greek letters that look Latin.
  ..."AАΑ BВΒ CС EЕΕЁ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YУΥ ZΖ aа cс eе iі jј oоο pр sѕ xх yу".split(
    " ",
  ),
];

function codesIn(rom: Rom): Map<string, number> {
  const codes = new Map([[" ", SPACE]]);
  const add = (character: string, code: number | undefined): void => {
    if (code !== undefined && !codes.has(character)) codes.set(character, code);
  };
  for (const [code, character] of [...CHARACTERS[rom]].entries()) {
    add(character, code);
    // The full-width form of a katakana.
    if (character > "\uff60") add(character.normalize("NFKC"), code);
  }
  for (const [standIn = "", ...lacking] of LOOK_ALIKES) {
    for (const character of lacking) add(character, codes.get(standIn));
  }
  return codes;
}

const CODES = { a00: codesIn("a00"), a02: codesIn("a02") };

export function checkRom(rom: Rom = "a00"): Rom {
  if (ROMS.includes(rom)) return rom;
  throw new RangeError(`A panel's ROM is "a00" (Japanese) or "a02" (European), not ${JSON.stringify(rom)}.`);
}

export function characterOf(code: number, rom: Rom): string {
  return CHARACTERS[rom].charAt(code);
}

export function textOf(codes: readonly number[], rom: Rom): string {
  return codes.map((code) => characterOf(code, rom)).join("");
}

export function isAscii(code: number): boolean {
  return code >= SPACE && code < 0x7f;
}

/** Whether the ROM has the character itself, and not only a stand-in. */
export function isInRom(character: string, rom: Rom): boolean {
  const [code = UNKNOWN, voicing] = codesOf(character, rom);
  const shown = characterOf(code, rom);
  return shown === character || shown.normalize("NFKC") === character || voicing !== undefined;
}

/** The cells that show one character: one, or two for a katakana with a voicing mark. */
export function codesOf(character: string, rom: Rom): number[] {
  const codes = CODES[rom];
  // A02 has Cyrillic in capitals only.
  const exact = codes.get(
    rom === "a02" && /\p{sc=Cyrl}/u.test(character) ? character.toUpperCase() : character,
  );
  if (exact !== undefined) return [exact];
  // An accent can be left off a letter, but a stroke through a sign would change its meaning.
  const plain = character.normalize("NFKD").match(/^(?:(\p{L})(\p{M}*)|(.))$/u);
  const base = codes.get(plain?.[1] ?? plain?.[3] ?? "");
  if (base === undefined) return [UNKNOWN];
  const voicing = codes.get(plain?.[2] ?? "");
  return voicing === undefined ? [base] : [base, voicing];
}
