// Other people's drivers, unmodified, with a function in place of their bus or pins.
import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";

const require = createRequire(new URL("../drivers/", import.meta.url));

export async function connectJohnnyFive({ columns, rows }, options, i2cWrite) {
  const { Board, LCD } = require("johnny-five");
  const io = Object.assign(new EventEmitter(), {
    name: "emulator",
    isReady: true,
    pins: [],
    analogPins: [],
    MODES: { OUTPUT: 1 },
    i2cConfig() {},
    i2cWrite,
  });
  const board = new Board({ io, repl: false, debug: false, sigint: false });
  await once(board, "ready");
  return new LCD({ board, ...options, rows, cols: columns });
}

let setPin: (mask: number, level: number) => void;

/** This driver moves six GPIO pins one at a time. Here each is a pin of the usual backpack's port. */
export async function connectLcd({ columns, rows }, writePort) {
  let port = 0x08;
  setPin = (mask, level) => {
    port = level ? port | mask : port & ~mask;
    writePort(port);
  };
  function Gpio(pin: number) {
    this.writeSync = (level: number) => setPin(1 << pin, level);
  }
  require.cache[require.resolve("onoff")] = { loaded: true, exports: { Gpio } };
  const Lcd = require("lcd");
  const lcd = new Lcd({ rs: 0, e: 2, data: [4, 5, 6, 7], cols: columns, rows });
  await once(lcd, "ready");
  return lcd;
}
