import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "../../../core/errors.ts";

/** The part of the `i2c-bus` package that is used. */
interface I2cBusPackage {
  openSync(bus: number): {
    i2cWriteSync(address: number, length: number, bytes: Buffer): number;
    closeSync(): void;
  };
}

export interface Device {
  write(bytes: Uint8Array): void;
  close(): void;
}

/**
 * One folder serves a clone, a project and a global install alike. It needs no sudo, `npm ci` does not empty it, and
 * npm 12 takes --allow-scripts only with -g.
 */
const INSTALL = "npm install -g --prefix ~/.local --allow-scripts=i2c-bus i2c-bus";

/** A real panel's backpack. The device is opened by the first write, so that is where a wrong bus or address shows. */
export function openDevice(busNumber: number, address: number): Device {
  const bus = loadPackage().openSync(busNumber);
  return {
    write(bytes) {
      try {
        const sent = bus.i2cWriteSync(address, bytes.length, Buffer.from(bytes));
        if (sent < bytes.length) throw new Error(`only ${sent} of ${bytes.length} bytes were sent`);
      } catch (error) {
        throw new InputError(advice(error, busNumber, `0x${address.toString(16)}`));
      }
    },
    close: () => bus.closeSync(),
  };
}

function loadPackage(): I2cBusPackage {
  const require = createRequire(import.meta.url);
  try {
    const paths = [join(homedir(), ".local", "lib"), fileURLToPath(new URL(".", import.meta.url))];
    return require(require.resolve("i2c-bus", { paths }));
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    if (cause?.includes("Cannot find module 'i2c-bus'")) {
      throw new InputError(
        `A real panel needs the i2c-bus package, which is not installed.\nRun: ${INSTALL}`,
      );
    }
    throw new InputError(
      `The i2c-bus package is installed, but does not load: ${cause}\nIt needs Linux and a compiler (sudo apt install build-essential). To build it, run: ${INSTALL}`,
    );
  }
}

function advice(error: unknown, bus: number, address: string): string {
  const device = `/dev/i2c-${bus}`;
  switch ((error as NodeJS.ErrnoException).code) {
    case "ENOENT":
      return `There is no ${device}.\nSwitch I2C on (sudo raspi-config, Interface Options), then see which buses there are: ls /dev/i2c-*`;
    case "EACCES":
    case "EPERM":
      return `You do not have permission to use ${device}.\nRun "sudo usermod -aG i2c $USER", then log out and in again.`;
    case "EBUSY":
      return `A kernel driver is using address ${address} on ${device}.\nRemove its dtoverlay line from config.txt and reboot, or check --address.`;
    case "EREMOTEIO":
    case "ENXIO":
    case "EIO":
    case "ETIMEDOUT":
      return `Nothing answers at address ${address} on ${device}.\nCheck the wires, and find the address with "i2cdetect -y ${bus}". Many backpacks need --address 0x3f.`;
    default:
      return `Cannot write to ${device}: ${messageOf(error)}.`;
  }
}
