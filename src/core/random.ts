/**
 * A seeded generator (sfc32). It is plain data, so a game's state can be copied and compared.
 * Recordings and daily deals depend on its exact output: never change it.
 */
export interface Random {
  a: number;
  b: number;
  c: number;
  counter: number;
}

const WORD_VALUES = 0x1_0000_0000;
const WARM_UP_ROUNDS = 15;

export function createRandom(seed: string): Random {
  const random: Random = { a: 0x9e3779b9 | 0, b: 0x243f6a88, c: seed.length, counter: 1 };
  for (let index = 0; index < seed.length; index++) {
    random.a ^= seed.charCodeAt(index);
    nextWord(random);
    nextWord(random);
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) nextWord(random);
  return random;
}

function nextWord(random: Random): number {
  const { a, b, c, counter } = random;
  const word = (a + b + counter) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + word) | 0;
  random.counter = (counter + 1) | 0;
  return word >>> 0;
}

/** A number from 0 up to, but not including, 1. */
export function nextFraction(random: Random): number {
  return nextWord(random) / WORD_VALUES;
}

/** A whole number from 0 to `limit - 1`, each equally likely. */
export function nextBelow(random: Random, limit: number): number {
  // Words past the last whole multiple of the limit would favour small results.
  const fairWords = WORD_VALUES - (WORD_VALUES % limit);
  for (;;) {
    const word = nextWord(random);
    if (word < fairWords) return word % limit;
  }
}
