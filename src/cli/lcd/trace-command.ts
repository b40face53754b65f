import { type Command, InvalidArgumentError } from "commander";
import { parseSampleRate } from "../../lcd/trace/logs/sigrok.ts";
import {
  backpackOption,
  i2cAddress,
  type PanelOptions,
  pinsOption,
  romOption,
  sizeOption,
  splitOption,
} from "./options.ts";

export interface TraceOptions extends PanelOptions {
  address?: number;
  samplerate?: number;
  started?: boolean;
  expect?: string;
  json?: boolean;
}

export function addTrace(lcd: Command): void {
  lcd
    .command("trace")
    .description("decode what a driver sent to an I2C panel, and say what went wrong")
    .argument(
      "<file>",
      "hex bytes, or a log from sigrok-cli, Saleae, ESPHome or Linux; - reads standard input",
    )
    .addOption(sizeOption())
    .addOption(splitOption())
    .addOption(pinsOption())
    .addOption(backpackOption("the backpack, if it is not to be told from the bytes"))
    .addOption(romOption())
    .option("--address <address>", "the backpack's I2C address, on a bus with several devices", i2cAddress)
    .option("--samplerate <rate>", "turns sigrok's sample numbers into times, such as 1M", sampleRate)
    .option("--started", "the capture began after the driver had started the panel")
    .option("--expect <text>", "fail unless the glass shows this at the end; \\n starts the next row")
    .option("--json", "print the glass, the steps and the warnings as JSON")
    .action(async (path: string, options: TraceOptions) => {
      const { reportTrace } = await import("./trace-report.ts");
      await reportTrace(path, options);
    });
}

function sampleRate(text: string): number {
  const hertz = parseSampleRate(text);
  if (hertz) return hertz;
  throw new InvalidArgumentError("A sample rate is in hertz, such as 500000, 500k or 24M.");
}
