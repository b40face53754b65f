// When a trace does not read as sense, the usual slips are tried in turn, and the one that mends it is named.
import { layoutOf, type PanelSize } from "../chip/geometry.ts";
import { hex } from "../chip/instructions.ts";
import { isAscii } from "../chip/rom.ts";
import { sample, type Warning } from "../chip/warning.ts";
import { DATA_PINS, NAMED_PINS, type PinName, Wiring } from "../chip/wiring.ts";
import {
  type Bytes,
  bytesIn,
  isData,
  latchedBy,
  type Nibbles,
  nibblesOf,
  openingOf,
  pulsesByPin,
  type Sense,
  senseOf,
  valueIn,
} from "./nibbles.ts";

type PinList = readonly PinName[];

export interface Slip extends Warning {
  /** The wiring that the bytes were meant for. */
  readonly pins?: PinList;
}

/** A port's bytes, and how they read on the wiring that they are supposed to have. */
interface Evidence {
  readonly ports: Bytes;
  /** Enough for the start-up, eight glyphs and some text. */
  readonly first: Bytes;
  readonly size: PanelSize;
  readonly pins: PinList;
  readonly wiring: Wiring;
  readonly nibbles: Nibbles;
  readonly sense: Sense;
}

const SAMPLE_BYTES = 2000;
/** By how much another reading must beat the plain one. */
const MARGIN = 2;
/** And by how much without a start-up, when the dots of glyphs may pass for anything. */
const CUT_MARGIN = 10;
const START_UP = [3, 3, 3, 2];

export function slipIn(ports: Bytes, size: PanelSize, pins: PinList): Slip | undefined {
  const first = ports.slice(0, SAMPLE_BYTES);
  const wiring = new Wiring(size, pins);
  const sense = senseOf(nibblesOf(first, wiring));
  const evidence = { ports, first, size, pins, wiring, nibbles: nibblesOf(ports, wiring), sense };
  const suspects = [
    registerByte,
    stuckInStartUp,
    readHigh,
    otherWiring,
    neverEnabled,
    stuckSelect,
    lowNibbleFirst,
    stuckInText,
  ];
  for (const suspect of suspects) {
    const slip = suspect(evidence);
    if (slip) return slip;
  }
  return undefined;
}

const quoted = (codes: readonly number[]): string =>
  sample(String.fromCharCode(...codes.filter(isAscii).slice(0, 20)));
const named = (pin: PinName, { pins }: Evidence): string =>
  `${pin === "rw" ? "R/W" : pin.toUpperCase()} (P${pins.indexOf(pin)})`;

function registerByte({ first, wiring, pins }: Evidence): Slip | undefined {
  for (const parity of [0, 1]) {
    const registers = new Set(first.flatMap(({ byte }, index) => (index % 2 === parity ? byte : [])));
    const values = first.filter((_, index) => index % 2 !== parity);
    const [register = 0] = registers;
    if (registers.size > 1 || (pulsesByPin(values)[pins.indexOf("e")] ?? 0) < Math.max(4, values.length / 8))
      continue;
    const { text } = senseOf(nibblesOf(values, wiring));
    return {
      code: "register-byte",
      message:
        `A ${hex(register)} comes before each byte, as SMBus write_byte_data(address, ${register}, value) sends it. A PCF8574 has no registers, so it puts that on its pins too. ` +
        `${text.length > 0 ? `The other bytes spell ${quoted(text)}. ` : ""}Use write_byte(address, value).`,
    };
  }
  return undefined;
}

/** A data pin that never changes, where `isProof` holds that it should have. */
function stuckData(evidence: Evidence, isProof: (mask: number, level: number) => boolean): Slip | undefined {
  const values = [...new Set(evidence.nibbles)].map(valueIn);
  for (const [bit, pin] of DATA_PINS.entries()) {
    const level = (values[0] ?? 0) & (1 << bit);
    if (values.some((value) => (value & (1 << bit)) !== level) || !isProof(1 << bit, level)) continue;
    return {
      code: "stuck-pin",
      message: `${named(pin, evidence)} is ${level ? "high" : "low"} in every one of the trace's nibbles, so that pin is masked out or mapped wrongly. Check the driver's masks and its pin map.`,
    };
  }
  return undefined;
}

/** A start-up that switches the display on has had every data pin both high and low. */
function stuckInStartUp(evidence: Evidence): Slip | undefined {
  const { nibbles } = evidence;
  if (nibbles.length < 20 || !/[A-P]/.test(nibbles)) return undefined;
  return stuckData(evidence, (mask, level) =>
    nibbles.startsWith(START_UP.map((nibble) => ((nibble & ~mask) | level).toString(16)).join("")),
  );
}

function stuckInText(evidence: Evidence): Slip | undefined {
  return stuckData(evidence, () => evidence.nibbles.length >= 64 && new Set(evidence.sense.text).size >= 12);
}

function readHigh(evidence: Evidence): Slip | undefined {
  const { first, size, pins, wiring, sense } = evidence;
  const grounded = senseOf(
    nibblesOf(
      first,
      new Wiring(
        size,
        pins.map((pin) => (pin === "rw" ? "nc" : pin)),
      ),
    ),
  );
  // To read, a driver leaves the data pins high.
  const latched = latchedBy(first, wiring.enables[0] ?? 0);
  const reads = latched.filter((port) => port & wiring.read);
  if (sense.isReadable || !(grounded.isReadable || grounded.wakes) || grounded.score <= sense.score + 1)
    return undefined;
  if (reads.every((port) => wiring.nibbleOf(port) === 0xf) || (sense.wakes && !grounded.isReadable))
    return undefined;
  const lost = grounded.text.length > 0 ? `, and ${quoted(grounded.text)} was never written` : "";
  return {
    code: "stuck-pin",
    message: `${named("rw", evidence)} is high in ${reads.length === latched.length ? "every byte" : "bytes that were meant as writes"}, so the chip was only read${lost}. Keep that pin low to write.`,
  };
}

function neverEnabled(evidence: Evidence): Slip | undefined {
  const { ports, wiring } = evidence;
  const changes = new Set(ports.map(({ byte }) => byte)).size;
  if (
    ports.length < 12 ||
    changes < 3 ||
    wiring.enables.some((enable) => latchedBy(ports, enable).length > 0)
  )
    return undefined;
  return {
    code: "stuck-pin",
    message: `${named("e", evidence)} is never pulsed, so the chip took nothing. Send each nibble twice: with E high, then with E low.`,
  };
}

function stuckSelect(evidence: Evidence): Slip | undefined {
  const { nibbles, sense } = evidence;
  const slip = (cause: string): Slip => ({
    code: "stuck-pin",
    message: `${named("rs", evidence)} ${cause}. Set it high for text, and low for instructions.`,
  });
  if (/^DDDCC[AI][A-P]*$/.test(nibbles))
    return slip("is always high, so the chip took the start-up for text");
  if (/[A-P]/.test(nibbles)) return undefined;
  // Function sets are ASCII too, and drivers repeat them.
  const runs = String.fromCharCode(...sense.instructions).match(/[!-'*+/14-7:;=-~][ -~]+/g) ?? [];
  const text = runs.find((run) => new Set(run.replace(/[ (023]/g, "")).size > 1);
  return text === undefined
    ? undefined
    : slip(`is never high, so the chip took ${sample(text)} for instructions`);
}

function lowNibbleFirst({ first, wiring, sense }: Evidence): Slip | undefined {
  if (sense.isReadable) return undefined;
  const nibbles = nibblesOf(first, wiring);
  const { length } = openingOf(nibbles);
  const swapped = (from: number, swaps: (letter: string) => boolean): Sense =>
    senseOf(
      nibbles.slice(0, from) +
        nibbles.slice(from).replace(/(.)(.)/g, (pair, high, low) => (swaps(high) ? low + high : pair)),
    );
  const isBetter = (other: Sense): boolean =>
    other.isReadable && other.score > sense.score + (other.wakes ? MARGIN : CUT_MARGIN);
  const whole = [length, 0].map((from) => swapped(from, () => true)).find(isBetter);
  // After a lost nibble, swapped pairs spell letters too.
  const isEven = (nibbles.length - length) % 2 === 0 && bytesIn(nibbles).length > 3;
  const onlyText = isEven ? swapped(length, isData) : undefined;
  const isTextAlone = onlyText && isBetter(onlyText) && onlyText.score >= (whole?.score ?? 0);
  const best = isTextAlone ? onlyText : whole;
  if (!best) return undefined;
  const meant = isTextAlone ? "" : `${best.instructions.slice(0, 4).map(hex).join(", ")} and `;
  return {
    code: "nibble-order",
    message: `Each byte${isTextAlone ? " of text" : ""} was sent with its low nibble first. In the other order they are ${meant}${quoted(best.text)}. Send the high nibble first.`,
  };
}

function otherWiring({ first, size, pins: expected, sense }: Evidence): Slip | undefined {
  if (layoutOf(size).controllers > 1) return undefined;
  const pulses = pulsesByPin(first);
  const enable = pulses.indexOf(Math.max(...pulses));
  const isEnableElsewhere = Math.max(...pulses) > 4 * ((pulses[expected.indexOf("e")] ?? 0) + 1);
  if (!isEnableElsewhere && sense.wakes && sense.text.length > 0) return undefined;

  let best: { pins?: PinList; score: number } = { score: isEnableElsewhere ? 0 : sense.score + MARGIN - 1 };
  for (const pins of wiringsWith(enable)) {
    const nibbles = nibblesOf(first, new Wiring(size, pins));
    const { isReadable, score, text } = senseOf(nibbles);
    const hasStartUp = /^(0?3){3}0?22/.test(nibbles) && (isReadable || !sense.wakes);
    const hasWords =
      isReadable && (Object.values(NAMED_PINS).includes(pins) || score > 0.8 * Math.max(16, text.length));
    // A backlight that comes on after the start-up passes for RS, but then the addresses are taken for text.
    const isBacklight = !isEnableElsewhere && /^[^A-P]+[A-P]+$/.test(nibbles) && !text.every(isAscii);
    const isLikely = (hasStartUp || (isEnableElsewhere && hasWords)) && !isBacklight;
    if (isLikely && score > best.score) best = { pins, score };
  }
  const { pins } = best;
  if (!pins) return undefined;
  const name = Object.entries(NAMED_PINS).find(([, each]) => each === pins)?.[0];
  return {
    code: "wiring",
    pins,
    message:
      `These bytes are for ${name === "mjkdz" ? "an MJKDZ backpack, which is" : "a backpack that is"} wired another way: P0 to P7 lead to ${pins.join(", ")}, not to ` +
      `${expected.join(", ")}. Set the driver's pin map to that of your backpack. If they already agree, name the pins: ${name ?? pins.join(",")}.`,
  };
}

/** The named wirings, then every other with this enable pin and the data on four neighbours, in either order. */
function* wiringsWith(enable: number): Generator<PinList, void> {
  yield* Object.values(NAMED_PINS).filter((pins) => pins[enable] === "e");
  for (const block of [DATA_PINS, [...DATA_PINS].reverse()]) {
    for (const control of orders<PinName>(["rs", "rw", "e", "bl"])) {
      for (let start = 0; start <= control.length; start++) {
        const pins = [...control.slice(0, start), ...block, ...control.slice(start)];
        if (pins[enable] === "e") yield pins;
      }
    }
  }
}

function orders<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
