// Records real drivers, puts a fault of each kind into their traffic at seeded places, and asks the trace tool.
import { promisify } from "node:util";
import { createRandom, nextBelow } from "../../src/core/random.ts";
import { Display } from "../../src/lcd/index.ts";
import { DecodedTrace } from "../../src/lcd/trace/decode.ts";
import { readTrace } from "../../src/lcd/trace/read.ts";
import { busBytes } from "./lcd.ts";
import { connectJohnnyFive, connectLcd } from "./lcd-drivers.ts";

const SIZE = { columns: 16, rows: 2 };
const [RS, RW, E] = [1, 2, 4];
const ARCH = [4, 10, 17, 17, 31, 17, 17, 0];

/** Each driver's port bytes, with the milliseconds that it waited before each. */
async function record() {
  const traffic = async (drive) => {
    const ports = [];
    let lastMs = performance.now();
    await drive((byte, waitedMs = performance.now() - lastMs) => {
      ports.push({ byte, waitedMs });
      lastMs = performance.now();
    });
    return ports;
  };
  return [
    await traffic(async (write) => {
      const lcd = await connectJohnnyFive(SIZE, { controller: "PCF8574" }, (_, byte) => write(byte));
      lcd.createChar("arch", ARCH);
      lcd.cursor(0, 0).print("Hello, :arch:").cursor(1, 10).print("world!");
      lcd.clear().print("Pump 2: running").cursor(1, 0).print("14.5 l/min");
    }),
    await traffic(async (write) => {
      const lcd = await connectLcd(SIZE, (byte) => write(byte));
      const print = promisify(lcd.print.bind(lcd));
      await print("Booting...");
      await promisify(lcd.clear.bind(lcd))();
      await print("192.168.1.40");
      lcd.setCursor(3, 1);
      await print("Up 3 days");
    }),
    await traffic((write) => {
      let waitedMs = 0;
      const display = new Display(
        {
          ...SIZE,
          write(bytes) {
            for (const [index, byte] of bytes.entries()) write(byte, index === 0 ? waitedMs : 0);
            waitedMs = 0;
          },
          wait: (ms) => {
            waitedMs += ms;
          },
        },
        { glyphs: { "⌂": ARCH, "♥": [0, 10, 31, 14, 4] } },
      );
      display.draw(["⌂ 21°C ♥", "Tür offen"]);
      display.draw(["⌂ 22°C ♥", "Fenster zu"]);
    }),
  ];
}

/** The ports in groups that each end as enable falls, then in the wake-up's four nibbles and whole bytes. */
function stepsOf(ports) {
  const pulses = [[]];
  for (const [index, port] of ports.entries()) {
    pulses.at(-1).push(port);
    if (ports[index - 1]?.byte & E && !(port.byte & E)) pulses.push([]);
  }
  const steps = [];
  for (let at = 4; at + 2 < pulses.length; at += 2) {
    const [high, low] = [pulses[at].at(-1).byte, pulses[at + 1].at(-1).byte];
    steps.push({
      byte: (high & 0xf0) | (low >> 4),
      isData: Boolean(high & RS),
      pulses: pulses.slice(at, at + 2),
    });
  }
  return { wakeUp: pulses.slice(0, 4).flat(), steps };
}

const patient = (...steps) => ({ pulses: [busBytes(...steps).map((byte) => ({ byte, waitedMs: 2 }))] });
const withByte = (step, byte) => ({
  pulses: step.pulses.map((pulse, half) =>
    pulse.map((port) => ({ ...port, byte: (port.byte & 0x0f) | ((byte << (4 * half)) & 0xf0) })),
  ),
});
const everyPort = (change) => (ports, random) => {
  const changed = change(random);
  return ports.map((port) => ({ ...port, byte: changed(port.byte) }));
};
/** A fault in the steps after the wake-up. `pick` gives the index of a seeded step that passes a test. */
const inSteps = (change) => (ports, random) => {
  const { wakeUp, steps } = stepsOf(ports);
  const pick = (test = () => true) => {
    const places = [...steps.keys()].filter((index) => test(steps[index], index));
    return places[random(places.length)];
  };
  return [...wakeUp, ...change(steps, pick, random).flatMap((step) => step.pulses.flat())];
};
const isCommand = (test) => (step) => !step.isData && test(step.byte);
/** Puts steps in before one of the driver's own moves of the cursor. */
const inserted = (...added) =>
  inSteps((steps, pick) => steps.toSpliced(pick(isCommand((byte) => byte >= 0x80)), 0, patient(...added)));
const WIRINGS = [
  [6, 5, 4, 7, 0, 1, 2, 3],
  [4, 5, 6, 7, 0, 1, 2, 3],
  [1, 0, 2, 3, 4, 5, 6, 7],
  [0, 1, 2, 3, 7, 6, 5, 4],
  [2, 1, 0, 3, 4, 5, 6, 7],
  [0, 1, 3, 2, 4, 5, 6, 7],
];

/** What the first warning must say, and how the fault is put in. */
const FAULTS = {
  "a data pin stuck": [
    /^stuck-pin D\d/,
    everyPort((random) => {
      const [pin, isHigh] = [0x10 << random(4), random(2)];
      return (byte) => (isHigh ? byte | pin : byte & ~pin);
    }),
  ],
  "R/W high": [/^stuck-pin R\/W/, everyPort(() => (byte) => byte | RW)],
  "RS stuck": [
    /^stuck-pin RS/,
    everyPort((random) => (random(2) ? (byte) => byte | RS : (byte) => byte & ~RS)),
  ],
  "E stuck": [/^stuck-pin E/, everyPort((random) => (random(2) ? (byte) => byte | E : (byte) => byte & ~E))],
  "another wiring": [
    /^wiring/,
    everyPort((random) => {
      const pins = WIRINGS[random(WIRINGS.length)];
      return (byte) => pins.reduce((port, to, from) => port | (((byte >> from) & 1) << to), 0);
    }),
  ],
  "a register byte": [
    /^register-byte/,
    (ports, random) => {
      const byte = [0, 1, 0x40][random(3)];
      return ports.flatMap((port) => [
        { ...port, byte },
        { ...port, waitedMs: 0 },
      ]);
    },
  ],
  "low nibble first": [
    /^nibble-order/,
    inSteps((steps) => steps.map((step) => withByte(step, (step.byte << 4) | (step.byte >> 4)))),
  ],
  "a nibble lost or added": [
    /^half-byte/,
    inSteps((steps, pick, random) => {
      const at = pick();
      const [high, low] = steps[at].pulses;
      return steps.with(at, { pulses: [[high], [low], [high, high, low], [high, low, low]][random(4)] });
    }),
  ],
  "no wait after Clear": [
    /^busy/,
    inSteps((steps, pick) => {
      const at = pick(isCommand((byte) => byte === 1));
      const hasty = (step) => ({
        pulses: step.pulses.map((pulse) => pulse.map((port) => ({ ...port, waitedMs: 0 }))),
      });
      return steps.map((step, index) => (index > at && index < at + 6 ? hasty(step) : step));
    }),
  ],
  "no answer": [
    /^no-answer/,
    (ports, random) => {
      const from = random(ports.length);
      const to = random(2) ? ports.length : from + 1 + random(20);
      return ports.map((port, index) => ({ ...port, isRefused: index >= from && index < to }));
    },
  ],
  "display left off": [
    /^display-off/,
    inSteps((steps) =>
      steps.map((step) => (isCommand((byte) => byte >> 2 === 3)(step) ? withByte(step, 0x08) : step)),
    ),
  ],
  "one-line mode": [
    /^off-screen.*one-line/,
    inSteps((steps) =>
      steps.map((step) => (isCommand((byte) => byte === 0x28)(step) ? withByte(step, 0x20) : step)),
    ),
  ],
  "text after a glyph": [/^text-in-glyphs/, inserted(0x58, String.fromCharCode(...ARCH), "on")],
  "a glyph's code after it": [/^text-in-glyphs/, inserted(0x58, String.fromCharCode(...ARCH, 3))],
  "a row too long": [/^off-screen/, inserted(0x8a, "Humidity")],
  "a line end": [/^line-end/, inserted(0x80, "Ready\r\n")],
  "UTF-8": [/^utf-8/, inserted(0x80, "21\xc2\xb0C")],
  "the other ROM": [/^rom/, inserted(0x80, "Gr\xfc\xdfe")],
};

/** As Saleae Logic would export them. */
function decode(ports, started = undefined) {
  let ms = 0;
  const rows = ports.map(({ byte, waitedMs, isRefused }, packet) => {
    ms += waitedMs + 0.09;
    return `${(ms / 1000).toFixed(6)},${packet},0x27,${isRefused ? ",Write,NAK" : `${byte},Write,ACK`}`;
  });
  const text = ["Time [s],Packet ID,Address,Data,Read/Write,ACK/NAK", ...rows].join("\n");
  return new DecodedTrace(readTrace(text), { size: SIZE, started });
}

export async function measureDiagnosis({ faultsOfAKind, cutsOfADriver, seed = "faults" }) {
  const state = createRandom(seed);
  const random = (limit) => nextBelow(state, limit);
  const drivers = await record();
  const kinds = Object.entries(FAULTS).map(([fault, [right, inject]]) => {
    const kind = { fault, tried: faultsOfAKind, named: 0, cleared: 0 };
    for (let trial = 0; trial < faultsOfAKind; trial++) {
      const { warnings, verdict } = decode(inject(drivers[trial % drivers.length], random));
      if (right.test(`${warnings[0]?.code} ${warnings[0]?.message}`)) kind.named++;
      if (verdict === "clear") kind.cleared++;
    }
    return kind;
  });

  const cuts = { tried: drivers.length * cutsOfADriver, warned: [] };
  for (const [driver, ports] of drivers.entries()) {
    for (let trial = 0; trial < cutsOfADriver; trial++) {
      // Cut at the end, at the start, or at both.
      const from = trial % 3 === 0 ? 0 : random(ports.length);
      const to = trial % 3 === 1 ? ports.length : from + 1 + random(ports.length - from);
      const [warning] = decode(ports.slice(from, to), from > 0 || undefined).warnings;
      if (warning) cuts.warned.push({ driver, from, to, ...warning });
    }
  }
  return { kinds, cuts };
}
