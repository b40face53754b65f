import { GROVE } from "../chip/backpacks.ts";
import { isSlow } from "../chip/instructions.ts";
import { CLEAR_OR_HOME_MS, type I2cPanel, POWER_UP_MS, send, WAKE_UP_MS, wait } from "./i2c-panel.ts";
import type { Link } from "./link.ts";

/** An AiP31068 takes whole bytes, each after a control byte. Its backlight, if it can be switched, is another device. */
export class GroveLink implements Link {
  readonly size: I2cPanel;

  constructor(panel: I2cPanel) {
    this.size = panel;
  }

  start(functionSet: number): void {
    wait(this.size, POWER_UP_MS);
    for (const ms of WAKE_UP_MS) {
      this.command(0, functionSet);
      wait(this.size, ms);
    }
  }

  command(_controller: number, byte: number): void {
    send(this.size, [GROVE.oneByte, byte]);
    if (isSlow(byte)) wait(this.size, CLEAR_OR_HOME_MS);
  }

  write(_controller: number, byte: number): void {
    send(this.size, [GROVE.data, byte]);
  }

  setBacklight(): void {}

  flush(): void {}
}
