import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TestBus } from "../../src/lcd/index.ts";

/** The only bus and address that the stand-in answers to. */
export const BUS = ["--i2c", "999", "--address", "0x3f"];

/**
 * Puts a stand-in for the i2c-bus package in `folder`, for NODE_PATH. It logs the bytes, and fails with `code` after
 * `goodWrites` transfers. Returns what reads a panel that was sent those bytes.
 */
export function installBus(folder, { code = "", goodWrites = 1e9, size = undefined, ...panel } = {}) {
  const log = join(folder, "bus.log");
  writeFileSync(log, "");
  // Whatever a folder further up says, the stand-in is CommonJS.
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(
    join(folder, "i2c-bus.js"),
    `let left = ${goodWrites};
    exports.openSync = (bus) => ({
      i2cWriteSync(address, length, bytes) {
        if (!Buffer.isBuffer(bytes) || bus !== 999 || address !== 0x3f) throw new Error("wrong call");
        if (left-- <= 0) throw Object.assign(new Error("failed"), { code: "${code}" });
        require("node:fs").appendFileSync(${JSON.stringify(log)}, JSON.stringify([...bytes.subarray(0, length)]) + "\\n");
        return length;
      },
      closeSync() {},
    });`,
  );
  return () => {
    const bus = new TestBus({ ...size, ...panel });
    for (const transfer of readFileSync(log, "utf8").split("\n").slice(0, -1)) {
      bus.wait(50);
      bus.write(JSON.parse(transfer));
    }
    return { text: bus.lines().join("\n"), backlight: bus.chip.backlight };
  };
}
