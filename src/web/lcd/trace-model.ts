import { computed, type ReadonlySignal } from "@preact/signals";
import { InputError, messageOf } from "../../core/errors.ts";
import { formatBytes } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { Hd44780 } from "../../lcd/chip/hd44780.ts";
import { DecodedTrace } from "../../lcd/trace/decode.ts";
import { parseSampleRate } from "../../lcd/trace/logs/sigrok.ts";
import { readTrace } from "../../lcd/trace/read.ts";
import { EXAMPLE_TRACES } from "../../lcd/workbench/example-traces.ts";
import type { WorkbenchModel } from "./model.ts";
import { captureOf, LONGEST_TRACE, NEW_WORKBENCH, type Workbench } from "./workbench.ts";

/** With neither, there is no trace yet. */
interface Reading {
  readonly decoded?: DecodedTrace;
  readonly problem?: string;
}

/** The trace, and the step at which the user is looking. */
export class TraceModel {
  readonly reading: ReadonlySignal<Reading>;
  /** How many steps have been taken. */
  readonly step = computed(() => Math.min(this.#model.value.step ?? this.steps, this.steps));
  /** The panel after that step. */
  readonly chip = computed(
    () => this.reading.value.decoded?.chipAfter(this.step.value) ?? new Hd44780(this.#model.size.value),
  );
  /** The start of a trace that has too many lines for a text box, where each costs kilobytes. */
  readonly excerpt: ReadonlySignal<string | undefined>;
  readonly #model: WorkbenchModel;

  constructor(model: WorkbenchModel) {
    this.#model = model;
    const [text, pins, started] = [model.field("trace"), model.field("pins"), model.field("started")];
    const [address, sampleRate] = [model.field("address"), model.field("sampleRate")];
    this.excerpt = computed(() => excerptOf(text.value));
    const [backpack, rom] = [model.field("backpack"), model.field("rom")];
    this.reading = computed(() => {
      if (text.value.trim() === "") return {};
      try {
        const trace = readTrace(text.value, {
          address: addressOf(address.value),
          sampleRate: hertzOf(sampleRate.value),
        });
        const decoded = new DecodedTrace(trace, {
          size: model.size.value,
          rom: rom.value,
          backpack: backpack.value === "guess" ? undefined : backpack.value,
          pins: pins.value === "guess" ? undefined : pins.value,
          started: started.value || undefined,
        });
        return { decoded };
      } catch (error) {
        return { problem: messageOf(error) };
      }
    });
  }

  get steps(): number {
    return this.reading.value.decoded?.steps.length ?? 0;
  }

  goTo(step: number): void {
    this.#model.change({ step: step >= this.steps ? null : Math.max(0, step) });
  }

  /** Returns false for a trace past the limit, which changes nothing. */
  type(trace: string): boolean {
    if (trace.length <= LONGEST_TRACE) this.#model.change({ trace, step: null });
    else {
      this.#model.services.notices.reportProblem(
        t(
          "This trace is larger than the limit of {size}. The command tilecade lcd trace reads longer ones.",
          { size: formatBytes(LONGEST_TRACE) },
        ),
      );
    }
    return trace.length <= LONGEST_TRACE;
  }

  /** Puts a file, a paste or an example in the place of the trace and of what was said about it, with a way back. */
  replace(trace: string, panel: Partial<Pick<Workbench, "panel" | "rom">> = {}): void {
    const before = this.#model.value;
    this.#model.change({ tool: "Trace" });
    if (!this.type(trace)) return;
    this.#model.change({ ...captureOf(NEW_WORKBENCH), ...panel });
    if (before.trace.trim() === "" || before.trace === trace || isExample(before.trace)) return;
    this.#model.services.notices.notify(t("Your trace was replaced."), {
      label: t("Undo"),
      run: () =>
        this.#model.change({
          ...captureOf(before),
          panel: before.panel,
          rom: before.rom,
          trace: before.trace,
          step: null,
        }),
    });
  }

  /** The examples are for the usual panel. */
  showExample(name: string): void {
    const example = EXAMPLE_TRACES[name];
    if (example) this.replace(example(), { panel: "16x2", rom: "a00" });
  }
}

const EDITABLE = { lines: 3000, characters: 200_000 };

export function excerptOf(trace: string): string | undefined {
  const lines = trace.slice(0, EDITABLE.characters).split(/\r\n?|\n/, EDITABLE.lines + 1);
  if (lines.length <= EDITABLE.lines && trace.length <= EDITABLE.characters) return undefined;
  return lines.slice(0, 100).join("\n").slice(0, 10_000);
}

function isExample(trace: string): boolean {
  return Object.values(EXAMPLE_TRACES).some((example) => example() === trace);
}

function addressOf(text: string): number | undefined {
  if (text.trim() === "") return undefined;
  if (/^(0x)?[\da-f]{2}$/i.test(text.trim())) return Number.parseInt(text, 16);
  throw new InputError(t("An address is in hex, such as 0x27."));
}

function hertzOf(text: string): number | undefined {
  const hertz = parseSampleRate(text);
  if (hertz || text.trim() === "") return hertz;
  throw new InputError(t("A sample rate is in hertz, such as 500000, 500k or 24M."));
}
