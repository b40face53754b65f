import { decodeText } from "../../core/decode-text.ts";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { layoutOf, sizeNamed } from "../../lcd/chip/geometry.ts";
import { hex } from "../../lcd/chip/instructions.ts";
import { renderLcd } from "../../lcd/render/terminal.ts";
import { DecodedTrace } from "../../lcd/trace/decode.ts";
import type { Step } from "../../lcd/trace/playback.ts";
import { MOST_TRACE_BYTES, readTrace } from "../../lcd/trace/read.ts";
import { readInput } from "../files.ts";
import { EXIT, print, printJson, warn } from "../output.ts";
import type { TraceOptions } from "./trace-command.ts";

export async function reportTrace(path: string, options: TraceOptions): Promise<void> {
  const { split, pins, started, backpack, rom, expect, address, samplerate: sampleRate } = options;
  const size = { ...(options.size ?? sizeNamed(split ? "16x1" : "16x2")), split };
  if (expect?.trim() === "") throw new InputError("--expect needs some text, as every glass shows none.");
  const text = decodeText(await readInput(path, MOST_TRACE_BYTES));
  const decoded = new DecodedTrace(readTrace(text, { address, sampleRate }), {
    size,
    pins,
    started,
    backpack,
    rom,
  });
  const isAsExpected = expect === undefined ? undefined : shows(decoded.chip.lines(), expect);
  if (decoded.warnings.length > 0 || isAsExpected === false) process.exitCode = EXIT.no;

  if (options.json) await printJson({ ...asJson(decoded), expected: isAsExpected });
  else for (const line of asText(decoded)) await print(line);
  for (const note of decoded.notes) warn(note);
  if (isAsExpected === false) warn(`The glass does not show ${quote(expect ?? "")}.`);
}

/** Whether each line of `expected` is part of a row, in rows that follow each other. */
function shows(rows: readonly string[], expected: string): boolean {
  const lines = expected
    .normalize()
    .trimEnd()
    .split(/\r?\n|\\n/);
  return rows.some((_, top) => lines.every((line, index) => rows[top + index]?.includes(line)));
}

function asJson({ chip, steps, warnings, verdict, unchecked, notes, backpack }: DecodedTrace): object {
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
    warnings: warnings.map(({ code, message }) => ({ code, message })),
    verdict,
    unchecked,
    notes,
    backpack,
  };
}

function* asText({ chip, steps, warnings, summary, unchecked }: DecodedTrace): Generator<string, void> {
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
  yield `${summary ? `${summary} ` : ""}Not checked: ${unchecked.join("; ")}.`;
}

function secondsOf(ms: number): string {
  return (ms / 1000).toFixed(6);
}
