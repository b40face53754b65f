import { type Backpack, checkBackpack, usualPinsOf } from "../chip/backpacks.ts";
import { layoutOf, type PanelSize } from "../chip/geometry.ts";
import { busesOf, findingsOf, type Hd44780 } from "../chip/hd44780.ts";
import * as op from "../chip/instructions.ts";
import { type Rom, textOf } from "../chip/rom.ts";
import { type Finding, sample } from "../chip/warning.ts";
import { type Pins, pinNamesOf, Wiring } from "../chip/wiring.ts";
import { lineError } from "./logs/lines.ts";
import { type Nibbles, nibblesOf, openingOf, textWithoutStrayNibble } from "./nibbles.ts";
import { type Opening, type Playback, play, type Step } from "./playback.ts";
import { notesOn, uncheckedIn } from "./remarks.ts";
import { slipIn } from "./slips.ts";
import type { Trace } from "./trace.ts";
import { backpackOf, type Signal, signalsOf } from "./unwrap.ts";

export interface DecodeOptions {
  readonly size: PanelSize;
  readonly rom?: Rom | undefined;
  /** Without it the backpack is told from the bytes. */
  readonly backpack?: Backpack | undefined;
  /** Without it the pins are the usual ones, unless the trace is clearly meant for others. */
  readonly pins?: Pins | undefined;
  /** Whether the driver had started the panel before the capture. Without it, a trace with no start-up proves nothing. */
  readonly started?: boolean | undefined;
}

/** "clear" is a claim: text reached the glass, and no fault was found. */
export type Verdict = "faults" | "clear" | "unproven";

/** A trace, played into an emulated panel and judged. */
export class DecodedTrace {
  readonly backpack: Backpack;
  readonly steps: Step[] = [];
  /** The panel at the end. */
  readonly chip: Hd44780;
  /** Causes, without the effects that they explain. */
  readonly warnings: Finding[];
  readonly verdict: Verdict;
  /** The verdict in a sentence, when there is no warning to speak for it. */
  readonly summary: string | undefined;
  /** What this trace cannot show. */
  readonly unchecked: string[];
  readonly notes: string[];
  readonly #playback: Playback;

  constructor(trace: Trace, options: DecodeOptions) {
    const { size, rom, started } = options;
    const { controllers } = layoutOf(size);
    // A few bytes do not tell against a backpack that is named.
    const seen = (trace.bytes.length < 24 && options.backpack) || backpackOf(trace.bytes, trace.address);
    const backpack = checkBackpack({ backpack: options.backpack ?? seen, pins: options.pins }, controllers);
    const signals = signalsOf(trace.bytes, backpack);
    const hasPins = backpack !== "grove";
    const expected = pinNamesOf(options.pins ?? usualPinsOf(backpack), controllers === 2);
    const slip = hasPins && seen === backpack ? slipIn(signals, size, expected) : undefined;
    const pins = options.pins ?? slip?.pins ?? expected;
    const wiring = new Wiring(size, pins);
    if (trace.mayMixDevices && hasPins && slip?.code !== "register-byte") refuseStrangers(signals, wiring);

    const nibbles = wiring.enables.map((_, controller) =>
      hasPins ? nibblesOf(signals, wiring, controller) : "",
    );
    const openings = nibbles.map((each) =>
      hasPins ? openingFor(each, started) : groveOpening(signals, started),
    );
    const { countsFromPowerOn, doubtMs } = trace;
    this.backpack = backpack;
    this.#playback = { signals, size, rom, pins, openings, countsFromPowerOn, doubtMs };
    this.chip = play(this.#playback, signals.length, (step) => this.steps.push(step));

    const cause = slip ?? (seen === backpack ? undefined : otherBackpack(seen, backpack));
    // A trace that is played on the wiring that it was meant for can show further faults.
    const explainsAll = cause && !(slip?.pins && !options.pins);
    const causes = [trace.noAnswer, cause && { code: cause.code, message: cause.message }];
    const findings = explainsAll ? [] : this.#findings(nibbles);
    this.warnings = [
      ...causes,
      ...findings.filter(({ code }) => !trace.noAnswer || code !== "half-byte"),
    ].filter((each) => each !== undefined);

    const isCut = openings.some((opening) => opening !== "power-on");
    const doubt = doubtAbout(this.chip, isCut && !started);
    this.verdict = this.warnings.length > 0 ? "faults" : doubt ? "unproven" : "clear";
    this.summary = this.warnings.length > 0 ? undefined : (doubt ?? "No warnings.");
    this.unchecked = uncheckedIn(trace, this, isCut);
    this.notes = [...trace.notes, ...notesOn(this, isCut)];
  }

  /** The panel after this many steps. */
  chipAfter(steps: number): Hd44780 {
    return steps >= this.steps.length ? this.chip : play(this.#playback, this.steps[steps - 1]?.sent ?? 0);
  }

  #findings(nibbles: readonly Nibbles[]): Finding[] {
    const { chip, steps } = this;
    const findings = findingsOf(chip, (bus) => {
      const isInText = bus.isMidByte && !bus.controller.isInGlyphs;
      const meant = isInText && textWithoutStrayNibble(nibbles[busesOf(chip).indexOf(bus)] ?? "", chip.rom);
      if (!meant) return [];
      const message = `The 4-bit bus is one nibble out of step: a nibble was lost or added in the last text, which without it reads ${sample(textOf(meant, chip.rom))}. Send two nibbles for every byte.`;
      return [
        { code: "half-byte", message, step: steps.findLastIndex(({ kind }) => kind === "command") + 2 },
      ];
    });
    // Once a nibble is lost, the chip takes rubbish, and is not to be blamed for what it does with it.
    const firstLost = steps.findIndex(({ isLost }) => isLost) + 1 || Number.POSITIVE_INFINITY;
    const halfByte = findings.find(({ code }) => code === "half-byte")?.step ?? Number.POSITIVE_INFINITY;
    return findings.filter(({ code, step = 0 }) => {
      if (code === "power-on" || code === "busy") return step <= halfByte || firstLost <= halfByte;
      if (code === "half-byte") return firstLost > halfByte;
      const isIndependent = halfByte === Number.POSITIVE_INFINITY && code !== "display-off";
      return isIndependent || step < Math.min(firstLost, halfByte - 1);
    });
  }
}

/** Why a trace in which no fault was found still proves nothing. */
function doubtAbout(chip: Hd44780, mayBeUnstarted: boolean): string | undefined {
  const buses = busesOf(chip);
  if (!buses.some((bus) => bus.lostText.hasReachedGlass)) {
    return "No text reached the glass, so this trace does not show that the driver works.";
  }
  if (mayBeUnstarted) {
    return "The trace has no start-up, and a panel that was never started stays blank. If the capture began later, say that the panel was already started.";
  }
  if (buses.some((bus) => bus.isMidByte)) {
    return "No fault was found, but the trace ends in the middle of a byte: the capture was cut there, or its last text has lost a nibble.";
  }
  return undefined;
}

function openingFor(nibbles: Nibbles, started: boolean | undefined): Opening {
  const { wakes, length } = openingOf(nibbles);
  if (wakes || started === false) return started ? "waking" : "power-on";
  // A driver that begins with its function set has left out the wake-up.
  if (!started && (nibbles === "" || (length === 0 && /^2[08c]/.test(nibbles)))) return "power-on";
  return length === 1 ? "mid-byte" : "started";
}

function groveOpening([first]: readonly Signal[], started: boolean | undefined): Opening {
  const setsFunction = !first || (first.kind === "command" && first.byte >> 5 === op.FUNCTION_SET >> 5);
  return (started ?? !setsFunction) ? "started" : "power-on";
}

function otherBackpack(seen: Backpack, named: Backpack): Finding {
  return {
    code: "wiring",
    message: `These bytes are for the backpack ${seen}, not ${named}. Use a driver for the one that you have.`,
  };
}

/** Enable falls by itself in a driver's bytes, but not where another device's come between them. */
function refuseStrangers(ports: readonly Signal[], { enables: [enable = 0] }: Wiring): void {
  const stranger = ports.find(({ byte }, index) => {
    const next = ports[index + 1]?.byte ?? enable;
    return index > 0 && byte & ~next & enable && (byte ^ next) !== enable;
  });
  if (!stranger) return;
  throw lineError(
    stranger.line,
    "This byte seems to be another device's, and the trace has no addresses to tell them apart. Decode again with -A i2c=address-write:data-write:nack.",
  );
}
