// The second step of reading: from the bytes of I2C transfers to what the backpack made of them.
import { type Backpack, GROVE, MCP, MCP_STAYS } from "../chip/backpacks.ts";
import type { BusByte } from "./logs/bus-log.ts";
import { pulsesByPin } from "./nibbles.ts";

/** The levels of an expander's eight pins or, with a `kind`, a whole byte for the controller. */
export interface Signal extends Pick<BusByte, "byte" | "line" | "atMs" | "lagMs"> {
  readonly kind?: "command" | "data";
}

const SAMPLE_BYTES = 2000;
const MCP_REGISTERS = 11;

const isRegister = (byte: number): boolean => Object.values<number>(MCP).includes(byte);
const isControl = (byte: number): boolean => byte === GROVE.oneByte || byte === GROVE.data;

function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / Math.max(1, items.length);
}

export function backpackOf(all: readonly BusByte[], address: number | undefined): Backpack {
  const bytes = all.slice(0, SAMPLE_BYTES);
  const headsOf = (isHead: (byte: number) => boolean): number[] =>
    transfersOf(bytes, isHead).map(([head, value]) => (head && value ? head.byte : Number.NaN));

  const registers = headsOf(isRegister);
  const setsPins = shareOf(registers, (byte) => byte === MCP.pins || byte === MCP.latches) >= 0.4;
  if (setsPins && shareOf(registers, (byte) => byte < MCP_REGISTERS) >= 0.85) {
    // Adafruit leaves P0 unconnected, where the usual backpack has RS.
    const ports = throughMcp(bytes);
    if (ports.length > 0 && shareOf(ports, ({ byte }) => byte % 2 === 1) < 0.1) return "mcp23008";
  }
  const mayBeGrove = address === undefined || address === 0x3e || address === 0x3e * 2;
  const controls = headsOf(isControl);
  if (mayBeGrove && controls.length > 1 && shareOf(controls, (byte) => byte % GROVE.data === 0) >= 0.85) {
    const signals = throughGrove(bytes);
    const isPulses = Math.max(...pulsesByPin(signals)) > Math.max(3, signals.length / 4);
    if (!isPulses && bytes.some(({ byte }) => isControl(byte))) return "grove";
  }
  return "pcf8574";
}

export function signalsOf(bytes: readonly BusByte[], backpack: Backpack): readonly Signal[] {
  return backpack === "pcf8574" ? bytes : backpack === "grove" ? throughGrove(bytes) : throughMcp(bytes);
}

/** A log with one byte to a line, or sixteen, does not show where transfers begin. Pairs of a head and a value do. */
function transfersOf(bytes: readonly BusByte[], isHead: (byte: number) => boolean): BusByte[][] {
  const firsts = shareOf(bytes, ({ isFirst }) => isFirst);
  const isUnmarked = (firsts === 1 || firsts < 0.3) && shareOf(bytes, ({ byte }) => isHead(byte)) >= 0.45;
  const transfers: BusByte[][] = [];
  for (const each of bytes) {
    const last = transfers.at(-1);
    const isAwaitingValue = last?.length === 1 && isHead(last[0]?.byte ?? 0);
    if (last && !(isUnmarked ? !isAwaitingValue : each.isFirst)) last.push(each);
    else transfers.push([each]);
  }
  return transfers;
}

function throughMcp(bytes: readonly BusByte[]): Signal[] {
  // Unless the capture shows otherwise, the pins were made outputs before it began.
  const registers = new Uint8Array(MCP_REGISTERS);
  const ports: Signal[] = [];
  for (const [head, ...values] of transfersOf(bytes, isRegister)) {
    let register = head?.byte ?? 0;
    for (const { byte, line, atMs, lagMs } of values) {
      registers[register] = byte;
      const outputs = ~(registers[MCP.directions] ?? 0);
      if (register === MCP.pins || register === MCP.latches)
        ports.push({ byte: byte & outputs, line, atMs, lagMs });
      if (!((registers[MCP.configuration] ?? 0) & MCP_STAYS)) register = (register + 1) % MCP_REGISTERS;
    }
  }
  return ports;
}

/** Whether the trace makes any of an MCP23008's pins outputs. From power-on they are all inputs. */
export function setsOutputs(bytes: readonly BusByte[]): boolean {
  return transfersOf(bytes, isRegister).some(
    ([head, value]) => head?.byte === MCP.directions && value && value.byte !== 0xff,
  );
}

function throughGrove(bytes: readonly BusByte[]): Signal[] {
  const signals: Signal[] = [];
  for (const transfer of transfersOf(bytes, isControl)) {
    let control: number | undefined;
    for (const { byte, line, atMs, lagMs } of transfer) {
      if (control !== undefined)
        signals.push({ byte, line, atMs, lagMs, kind: control & GROVE.data ? "data" : "command" });
      if (control === undefined) control = byte;
      else if (control & GROVE.oneByte) control = undefined;
    }
  }
  return signals;
}
