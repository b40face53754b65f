import { decodeText } from "../../core/decode-text.ts";
import { layoutOf, sizeNamed } from "../../lcd/chip/geometry.ts";
import { hex } from "../../lcd/chip/instructions.ts";
import { renderLcd } from "../../lcd/render/terminal.ts";
import { DecodedTrace, type Step } from "../../lcd/trace/decode.ts";
import { MOST_TRACE_BYTES, readTrace } from "../../lcd/trace/read.ts";
import { readInput } from "../files.ts";
import { EXIT, print, printJson, warn } from "../output.ts";
import type { TraceOptions } from "./trace-command.ts";

export async function reportTrace(path: string, options: TraceOptions): Promise<void> {
  const { split, pins, started, address, samplerate: sampleRate } = options;
  const size = { ...(options.size ?? sizeNamed(split ? "16x1" : "16x2")), split };
  const text = decodeText(await readInput(path, MOST_TRACE_BYTES));
  const decoded = new DecodedTrace(readTrace(text, { address, sampleRate }), { size, pins, started });
  if (decoded.warnings.length > 0) process.exitCode = EXIT.no;

  if (options.json) await printJson(asJson(decoded));
  else for (const line of asText(decoded)) await print(line);
  for (const note of decoded.notes) warn(note);
}

function asJson({ chip, steps, warnings }: DecodedTrace): object {
  const hasTwo = layoutOf(chip).controllers === 2;
  return {
    lines: chip.lines(),
    steps: steps.map(({ byte, kind, meaning, atMs, isLost, controller }) => ({
      byte,
      kind,
      meaning,
      seconds: atMs === undefined ? undefined : Number(secondsOf(atMs)),
      lost: isLost || undefined,
      controller: hasTwo ? controller : undefined,
    })),
    warnings,
  };
}

function* asText({ chip, steps, warnings }: DecodedTrace): Generator<string, void> {
  const hasTwo = layoutOf(chip).controllers === 2;
  const timeOf = ({ atMs }: Step): string => (atMs === undefined ? "" : secondsOf(atMs));
  const timeWidth = steps.reduce((widest, step) => Math.max(widest, timeOf(step).length), 0);
  const lineWidth = Math.max("Line".length, String(steps.at(-1)?.line ?? 0).length);
  const row = (line: string, time: string, byte: string, meaning: string): string =>
    [line.padStart(lineWidth), ...(timeWidth > 0 ? [time.padStart(timeWidth)] : []), byte, meaning].join(
      "  ",
    );

  if (steps.length > 0) yield row("Line", "Seconds", "Byte", "Meaning");
  for (const step of steps) {
    const half = hasTwo ? `${step.controller === 0 ? "Upper" : "Lower"} rows: ` : "";
    yield row(String(step.line), timeOf(step), step.isLost ? "   -" : hex(step.byte), half + step.meaning);
  }
  yield* renderLcd(chip);
  for (const { code, message } of warnings) yield `Warning (${code}): ${message}`;
  if (warnings.length === 0) yield "No warnings.";
}

function secondsOf(ms: number): string {
  return (ms / 1000).toFixed(6);
}
