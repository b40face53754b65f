import { deflateSync, Inflate, strFromU8, strToU8, type Unzlib } from "fflate";
import { fromBase64, toBase64 } from "./base64.ts";
import { InputError } from "./errors.ts";
import { formatBytes } from "./text.ts";
import { t } from "./words.ts";

/** Deflate can grow a thousandfold, so it is fed in small pieces and the total is checked after each. */
const PIECE_BYTES = 1024;

/** Text as it travels in a link: deflated, then in URL-safe base 64. */
export function packText(text: string): string {
  return toBase64(deflateSync(strToU8(text), { level: 9 }));
}

export function unpackText(
  packed: string,
  mostBytes: number,
  Inflater: typeof Inflate | typeof Unzlib = Inflate,
): string {
  const tooLarge = new InputError(
    t("This link holds more than the limit of {size}.", { size: formatBytes(mostBytes) }),
  );
  if (packed.length > mostBytes * 2) throw tooLarge;
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflater((piece) => {
    size += piece.length;
    if (size > mostBytes) throw tooLarge;
    pieces.push(piece);
  });
  try {
    const bytes = fromBase64(packed);
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      inflater.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error === tooLarge ? error : damagedLink();
  }
  if (size === 0) throw damagedLink();
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return strFromU8(whole);
}

function damagedLink(): InputError {
  return new InputError(t("This link is cut short or damaged. Ask for it again, and copy all of it."));
}
