import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { busBytes, START_UP, wiredDisplay } from "../../../test/support/lcd.ts";
import { InputError } from "../../core/errors.ts";
import { Display } from "../index.ts";
import { DecodedTrace } from "./decode.ts";
import { MOST_BUS_BYTES } from "./logs/bus-log.ts";
import { MOST_TRACE_BYTES, readTrace } from "./read.ts";

const SIZE = { columns: 16, rows: 2 };
const hex = (byte) => byte.toString(16).padStart(2, "0").toUpperCase();
const plain = (...steps) =>
  busBytes(...steps)
    .map(hex)
    .join(" ");
const decode = (text, options = {}) => new DecodedTrace(readTrace(text, options), { size: SIZE, ...options });

function outcome(text, options) {
  const { chip, warnings } = decode(text, options);
  return [chip.lines()[0].trim(), ...warnings.map(({ code }) => code)];
}

function logOf(options, text = "Hello") {
  const { display, bus } = wiredDisplay(options);
  display.draw(text, { glyphs: { "♥": [10, 31, 31, 14, 4] } });
  return bus.log;
}

const patient = logOf().map(({ pins, atMs }) => [pins, atMs / 1000]);
const hasty = busBytes(...START_UP, "Hello").map((byte, index) => [byte, 0.05 + index * 0.00009]);
const OWN_EXPORT = "Time [s],Packet ID,Address,Data,Read/Write,ACK/NAK";
const DATA_TABLE = 'name,type,start_time,duration,"ack","address","read","data"';

const FORMATS = {
  plain: (log) => log.map(([byte, seconds]) => `${seconds}: ${hex(byte)}`),
  "plain, as Python prints it": (log) =>
    log.map(([byte, seconds]) => `${seconds.toExponential()}: [0x${byte.toString(16)},] # sent`),
  "micros() and an address, under a header": (log) => [
    "time,addr,data",
    ...log.map(([byte, seconds]) => `${Math.round(seconds * 1e6)},0x27,0x${hex(byte)}`),
  ],
  "labelled columns, with a unit": (log) =>
    log.map(([byte, seconds]) => `t=${(seconds * 1000).toFixed(2)} ms addr=0x3F len=1 data=${hex(byte)}`),
  "performance.now() after the byte": (log) =>
    log.map(([byte, seconds]) => `${hex(byte)}\t${(seconds * 1000).toFixed(3)}`),
  "the kernel's SMBus events": (log) =>
    log.flatMap(([byte, seconds]) => [
      `python3-1 [000] ..... ${(9 + seconds).toFixed(6)}: smbus_write: i2c-1 a=027 f=0000 c=${byte.toString(16)} BYTE l=0 []`,
      `python3-1 [000] ..... ${(9.00005 + seconds).toFixed(6)}: smbus_result: i2c-1 a=027 f=0000 c=0 BYTE wr res=0`,
    ]),
  sigrok: (log) =>
    log.flatMap(([byte, seconds]) =>
      ["Start", "Write", "Address write: 27", "ACK", "1", `Data write: ${hex(byte)}`, "ACK", "Stop"].map(
        (text) => `0-${Math.round(seconds * 1e6)} i2c-1: ${text}`,
      ),
    ),
  "Saleae's analyser": (log) => [
    OWN_EXPORT,
    ...log.map(([byte, seconds]) => `${seconds - 0.06},0,0x4E,0x${hex(byte)},Write,ACK`),
  ],
  "Saleae's analyser in decimal, saved by a German spreadsheet": (log) => [
    OWN_EXPORT.replaceAll(",", ";"),
    ...log.map(([byte, seconds]) => `${String(seconds).replace(".", ",")};;39;${byte};Write;ACK`),
    ";;;;;",
  ],
  "Saleae's data table": (log) => [
    DATA_TABLE,
    ...log.flatMap(([byte, seconds]) => [
      `"I2C","start",${seconds},4e-08,,,,`,
      `"I2C","address",${seconds},8e-05,true,0x27,false,`,
      `"I2C","data",${seconds},8e-05,true,,,0x${hex(byte)}`,
      `"I2C","address",${seconds},8e-05,true,0x27,true,`,
      `"I2C","data",${seconds},8e-05,false,,,0xFF`,
    ]),
  ],
  "Saleae's data table with times of day": (log) => [
    "name,type,start_time,duration,data,ack,address,read",
    "I2C,address,2026-01-02T03:04:05.000000000+00:00,0,,true,0x3F,false",
    ...log.map(
      ([byte, seconds]) =>
        `I2C,data,2026-01-02T03:04:0${(5 + seconds).toFixed(9)}+00:00,0,0x${hex(byte)},true,,`,
    ),
  ],
};

it.each(Object.entries(FORMATS))("reads the bytes and times of %s", (_, format) => {
  const options = { sampleRate: 1e6 };
  expect(outcome(`\ufeff${format(patient).join("\r\n")}\r\n`, options)).toEqual(["Hello"]);
  expect(outcome(["```text", ...format(patient), "```"].join("\n"), options)).toEqual(["Hello"]);
  expect(outcome(format(hasty).join("\n"), options)).toEqual(["lo", "busy"]);
});

it("says what each step means, and shows the panel after any of them", () => {
  const decoded = decode(plain(...START_UP, 0x48, "\x0a", 0x8f, "\x01i", 0x18));
  expect(decoded.steps.slice(2).map(({ byte, kind, meaning }) => `${hex(byte)} ${kind}: ${meaning}`)).toEqual(
    [
      "3F command: Wake up, with an 8-bit bus",
      "2F command: Change to the 4-bit bus",
      "28 command: 4-bit bus, two lines",
      "0C command: Display on, no cursor",
      "01 command: Clear",
      "06 command: Write left to right",
      "48 command: Glyph 1, row 0",
      "0A data: Dots □■□■□ in glyph 1, row 0",
      "8F command: Text address 0x0F",
      "01 data: Write glyph 1 at 0x0F",
      '69 data: Write "i" at 0x10, off the glass',
      "18 command: Shift the display left",
    ],
  );
  expect([0, 11, 12, 14].map((steps) => decoded.chipAfter(steps).lines()[0].trim())).toEqual([
    "",
    "",
    "①",
    "①i",
  ]);
  expect(decoded.unchecked).toContain("the waits, as the trace has no times");
});

describe("times", () => {
  const timed = (waits) => {
    let seconds = 0;
    const steps = [...START_UP, "Hello"];
    return steps
      .map((step, index) => {
        seconds += (waits[index] ?? 0) / 1000;
        return `${seconds}: ${plain(step)}`;
      })
      .join("\n");
  };

  it("give the bytes of one line the time that the bus takes, on top of the waits between lines", () => {
    expect(outcome(timed([50, 5, 1, 1, 1, 1, 1, 2, 1]))).toEqual(["Hello"]);
    expect(outcome(timed([50, 4.1, 0.1, 0, 0, 0, 0, 1.52]))).toEqual(["Hello"]);
    expect(outcome(timed([50, 5, 1, 1, 1, 1, 1, 1, 1]))).toContain("busy");
  });

  it("count from power-on in a plain trace", () => {
    expect(outcome(timed([1, 50, 5, 1, 1, 1, 1, 2, 1]))).toEqual(["Hello", "power-on"]);
    expect(decode(timed([0])).notes.join()).toContain("count from power-on");
  });

  it("are not held against a line that has none, or a driver that read the busy flag", () => {
    expect(outcome(`0.05: 08\n${plain(...START_UP, "Hello")}`)).toEqual(["Hello"]);
    const polled = `${timed([50, 5, 1, 1, 1, 1, 1, 2, 1])}\n1: ${plain(0x01)} fe fa fe fa ${plain("ok")}`;
    expect(outcome(polled)).toEqual(["ok"]);
  });
});

describe("wiring", () => {
  const traceOf = (pins) =>
    logOf({ pins }, "I ♥ dots")
      .map((entry) => hex(entry.pins))
      .join(" ");

  it.each([
    ["mjkdz", /MJKDZ.*name the pins: mjkdz/],
    ["d4,d5,d6,d7,rs,rw,e,bl"],
    ["rw,rs,e,bl,d4,d5,d6,d7"],
    ["rs,rw,e,bl,d7,d6,d5,d4"],
    ["rw,rs,e,d4,d5,d6,d7,bl"],
  ])("is recognised as %s", (name, message = new RegExp(`name the pins: ${name}`)) => {
    const pins = name.includes(",") ? name.split(",") : name;
    expect(outcome(traceOf(pins))).toEqual(["I ⓪ dots", "wiring"]);
    expect(decode(traceOf(pins)).warnings[0].message).toMatch(message);
    expect(outcome(traceOf(pins), { pins })).toEqual(["I ⓪ dots"]);
  });

  it("is obeyed when it is named, with a warning if the trace disagrees", () => {
    expect(outcome(traceOf("usual"), { pins: "mjkdz" }).slice(0, 2)).toEqual(["", "wiring"]);
  });

  it("is not blamed for a driver's other mistakes", () => {
    const step = fc.oneof(fc.nat(255), fc.string(), fc.record({ nibble: fc.nat(15) }));
    fc.assert(
      fc.property(fc.nat(8), fc.array(step, { minLength: 1 }), (skipped, steps) => {
        expect(outcome(plain(...START_UP.slice(skipped), 0x80, ...steps))).not.toContain("wiring");
      }),
      { numRuns: 60 },
    );
  });
});

describe("a bus with other devices", () => {
  const rows = (address, bytes) => bytes.map((byte) => `1,0,${address},${byte},Write,ACK`);
  const oled = rows(
    "0x3C",
    Array.from({ length: 200 }, (_, index) => (index * 37) & 0xff),
  );
  const lcd = FORMATS["Saleae's analyser"](patient).slice(1);
  const text = [OWN_EXPORT, "-1,,0x3F,,Write,NAK", ...lcd, ...oled].join("\n");

  it("gives the backpack's bytes, and names the others", () => {
    expect(outcome(text)).toEqual(["Hello"]);
    expect(decode(text).notes).toEqual(["This is what went to address 0x4E. The bus also has 0x3C."]);
    expect(outcome(text, { address: 0x27 })).toEqual(["Hello"]);
    expect(() => decode(text, { address: 0x20 })).toThrow("Nothing was written to 0x20");
  });

  it.each([
    `${OWN_EXPORT}\n1,,0x27,,Write,NAK\n2,0,0x27,0x3C,Write,NAK`,
    `${DATA_TABLE}\nI2C,address,1,0,false,0x27,false,\nI2C,data,1,0,false,,,0x3C`,
    "[VV][i2c.idf:1]: 0x27 TX 3C38\n[VV][i2c.idf:2]: TX to 27 failed: not acked",
    "a-1 1.0: i2c_write: i2c-1 #0 a=027 f=0000 l=1 [3c]\na-1 1.1: i2c_result: i2c-1 n=1 ret=-121",
    "Time [s], Analyzer Name, Decoded Protocol Result\n1,I2C,Setup Write to [0x27] + NAK",
    "i2c-1: Address write: 27\ni2c-1: NACK\ni2c-1: Data write: 3C",
  ])("warns when nothing answers (%#)", (trace) => {
    expect(decode(trace).warnings).toEqual([{ code: "no-answer", message: expect.stringContaining("0x27") }]);
  });
});

it("takes a start-up that is sent as the whole bytes 3, 3, 3 and 2, from power-on and again", () => {
  const start = [0x03, 0x03, 0x03, 0x02, 0x28, 0x0c, 0x01, 0x06];
  expect(outcome(plain(...start, "first"))).toEqual(["first"]);
  expect(outcome(plain(...start, "first", ...start, "again"))).toEqual(["again"]);
});

it("takes a capture that began after the start-up, when told", () => {
  const text = plain(0x80, "Hello");
  expect(decode(text)).toMatchObject({
    verdict: "unproven",
    summary: expect.stringContaining("already started"),
  });
  expect(decode(text, { started: true }).verdict).toBe("clear");
  expect(outcome(text, { started: true })).toEqual(["Hello"]);
});

it.each([
  ["3c 38\n\n3c 3g", 'Line 3: "3g" is not a byte in hex'],
  ["60 56\r124", 'Line 2: "124" is not a byte in hex'],
  ["3c 38 ok", "Column 3 cannot be placed"],
  ["soon: 3c", 'Line 1: "soon" is not a time in seconds'],
  ["0.2: 3c\n38\n0.1: 3c", "Line 3: Its time is earlier"],
  ["i2c-1: Data write: 3C\ni2c-1: Data write: 3", 'Line 2: "3" is not a byte'],
  ["i2c-1: Data write: 3C\n3c 38", 'Line 2: "3c 38" is not an annotation'],
  ["Time [s],Channel 0,Channel 1\n0,1,1", "Line 1: This table has no Address and Data"],
  [`${OWN_EXPORT}\n1,0,N,'8',Write,ACK`, 'Line 2: The address "N" is not a byte such as 0x3C. In Logic, set'],
  [`${OWN_EXPORT}\n1,0,0x27,0x100,Write,ACK`, 'Line 2: The data "0x100"'],
  [`${OWN_EXPORT}\nlate,0,0x27,0x10,Write,ACK`, 'Line 2: "late" is not a time'],
  [`${OWN_EXPORT}\n1,5,0,0x27,0x10,Write,ACK`, "Line 2: This row has 7 cells"],
  [" \n# nothing", "holds no bytes"],
  ["PK\x03\x04\0", "not a text file"],
])("refuses %j", (text, message) => {
  expect(() => readTrace(text)).toThrow(message);
  expect(() => readTrace(text)).toThrow(InputError);
});

it("refuses a shared bus's bytes when the trace has no addresses", () => {
  const lines = (bytes) => bytes.map((byte) => `i2c-1: Data write: ${hex(byte)}`).join("\n");
  expect(outcome(lines(busBytes(...START_UP, "Hello")))).toEqual(["Hello"]);
  expect(() => decode(lines([...busBytes(...START_UP), 0xf4, 0x21, ...busBytes("Hello")]))).toThrow(
    /Line 25.*address-write/,
  );
});

it.each(["mcp23008", "grove"])("tells a %s from its bytes, however they are laid out", (backpack) => {
  const transfers = [];
  new Display({ ...SIZE, backpack, write: (bytes) => transfers.push([...bytes].map(hex)), wait() {} }).draw(
    "Hi @ 9",
  );
  for (const text of [
    transfers.map((bytes) => bytes.join(" ")).join("\n"),
    transfers.flat().join("\n"),
    transfers.flat().join(" "),
  ]) {
    expect([decode(text).backpack, ...outcome(text)]).toEqual([backpack, "Hi @ 9"]);
    expect(outcome(text, { backpack: "pcf8574" })).toContain("wiring");
  }
});

it("refuses a trace past its limit, at the line where it passes it", () => {
  expect(() => readTrace(`${"0 ".repeat(MOST_BUS_BYTES)}\n0`)).toThrow(
    "Line 2: The trace passes the limit of 1,000,000",
  );
  expect(() => readTrace(" ".repeat(MOST_TRACE_BYTES + 1))).toThrow("limit of 50 MB");
});
