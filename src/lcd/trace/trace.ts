import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { isBackpackAddress } from "../chip/backpacks.ts";
import { hex } from "../chip/instructions.ts";
import type { Warning } from "../chip/warning.ts";
import type { BusByte, BusLog, Device } from "./logs/bus-log.ts";
import { lineError } from "./logs/lines.ts";
import { pulsesByPin } from "./nibbles.ts";
import { backpackOf } from "./unwrap.ts";

/** What the panel's backpack was sent. */
export interface Trace
  extends Pick<BusLog, "countsFromPowerOn" | "doubtMs" | "whyNoTimes" | "mayMixDevices"> {
  readonly bytes: readonly BusByte[];
  readonly address: number | undefined;
  readonly noAnswer: Warning | undefined;
  /** What the reader left out or took for granted. */
  readonly notes: readonly string[];
}

/** Picks the panel from among a log's devices. */
export function traceOf(log: BusLog, wanted?: number): Trace {
  const { devices, countsFromPowerOn, doubtMs, whyNoTimes, mayMixDevices } = log;
  const address = chooseDevice(devices, wanted);
  const device = devices.get(address) ?? { bytes: [], refusals: [], calls: 0 };
  let latestMs = Number.NEGATIVE_INFINITY;
  for (const { atMs = latestMs, line } of device.bytes) {
    if (atMs < latestMs) throw lineError(line, "Its time is earlier than the one before it.");
    latestMs = atMs;
  }
  const others = [...devices].flatMap(([at, { calls, refusals }]) =>
    at !== undefined && at !== address && calls > refusals.length ? hex(at) : [],
  );
  const notes = [...log.notes];
  if (address !== undefined && others.length > 0) {
    notes.push(`This is what went to address ${hex(address)}. The bus also has ${others.join(", ")}.`);
  }
  const noAnswer = noAnswerFrom(device, address, others);
  return {
    bytes: device.bytes,
    address,
    noAnswer,
    notes,
    countsFromPowerOn,
    doubtMs,
    whyNoTimes,
    mayMixDevices,
  };
}

/** An analyser may show an address with the direction bit after it, which doubles it. */
function chooseDevice(devices: BusLog["devices"], wanted: number | undefined): number | undefined {
  const addresses = [...devices.keys()].filter((address) => address !== undefined);
  if (addresses.length === 0) return undefined;
  if (wanted !== undefined) {
    const found = addresses.includes(wanted) ? wanted : addresses.find((address) => address >> 1 === wanted);
    if (found !== undefined) return found;
    throw new InputError(
      `Nothing was written to ${hex(wanted)}. The trace has ${addresses.map(hex).join(", ")}.`,
    );
  }
  const likelihoods = addresses.map((address) => {
    const { bytes = [], refusals = [] } = devices.get(address) ?? {};
    const place = isBackpackAddress(address) ? 0.1 : isBackpackAddress(address >> 1) ? 0.05 : 0;
    // Other devices share those addresses, but only an LCD's bytes are mostly pulses of one pin.
    const pulses =
      backpackOf(bytes, address) === "pcf8574" ? Math.max(...pulsesByPin(bytes)) : bytes.length / 4;
    // A scan tries each address once or twice. A driver keeps trying.
    const insistence = place * Math.min(1, refusals.length / 10);
    return pulses / (bytes.length + 10) + place + insistence;
  });
  return addresses[likelihoods.indexOf(Math.max(...likelihoods))];
}

function noAnswerFrom(
  { bytes, refusals }: Device,
  address: number | undefined,
  others: string[],
): Warning | undefined {
  const [first] = refusals;
  if (!first) return undefined;
  const name = address === undefined ? "the backpack's address" : `address ${hex(address)}`;
  const writes = plural(refusals.length, "write");
  const loose = "Look for a loose wire or a dip in the power.";
  const elsewhere =
    others.length > 0
      ? `Something does answer at ${others.join(", ")}.`
      : "A backpack is usually at 0x27 or 0x3F.";
  const message =
    bytes.length === 0
      ? `Nothing answered at ${name}, so the panel got none of ${writes}. Check the wires, the power and the address. ${elsewhere}`
      : first.taken === bytes.length
        ? `The device at ${name} stopped answering at line ${first.line}, which lost the last ${writes}. ${loose}`
        : `The device at ${name} did not answer ${writes}, the first at line ${first.line}. What they held was lost. ${loose}`;
  return { code: "no-answer", message };
}
