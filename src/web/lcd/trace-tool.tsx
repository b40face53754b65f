import "./trace-tool.css";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CircleCheck,
  CircleHelp,
  FolderOpen,
} from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { layoutOf } from "../../lcd/chip/geometry.ts";
import { hex } from "../../lcd/chip/instructions.ts";
import type { DecodedTrace } from "../../lcd/trace/decode.ts";
import { EXAMPLE_TRACES } from "../../lcd/workbench/example-traces.ts";
import { useShortcuts } from "../platform/keys.ts";
import { Button } from "../ui/button.tsx";
import { Select, Switch } from "../ui/fields.tsx";
import { FileButton } from "../ui/files.tsx";
import type { WorkbenchModel } from "./model.ts";
import { excerptOf, type TraceModel } from "./trace-model.ts";
import { captureOf, NEW_WORKBENCH } from "./workbench.ts";

interface TraceToolProps {
  model: WorkbenchModel;
  trace: TraceModel;
}

const STEPS_SHOWN = 5;
const BACKPACKS = [
  ["pcf8574", "PCF8574"],
  ["mcp23008", "MCP23008"],
  ["grove", "Grove"],
] as const;

export function TraceTool({ model, trace }: TraceToolProps): VNode {
  const { decoded, problem } = trace.reading.value;
  const excerpt = trace.excerpt.value;
  return (
    <>
      <textarea
        class="input code"
        dir="ltr"
        aria-label={t("bus traffic|Trace")}
        aria-invalid={problem !== undefined}
        placeholder={t(
          "What your driver sent:\n0.0500: 3c 38 3c 38 …\nor a log from sigrok-cli,\nSaleae, ESPHome or Linux",
        )}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        readOnly={excerpt !== undefined}
        value={excerpt ?? model.value.trace}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text") ?? "";
          if (excerpt === undefined && excerptOf(pasted) === undefined) return;
          event.preventDefault();
          trace.replace(pasted);
        }}
        onInput={({ currentTarget }) => {
          if (!trace.type(currentTarget.value)) currentTarget.value = model.value.trace;
        }}
      />
      {excerpt !== undefined && (
        <div class="workbench-visit">
          <p>{t("All of this trace is read, but it is too long to edit here.")}</p>
          <Button label={t("verb|Clear")} onPress={() => trace.replace("")} />
        </div>
      )}
      <div class="button-row fills">
        <FileButton label={t("Open a file")} icon={FolderOpen} expects="trace" />
        <select
          class="input trace-examples"
          aria-label={t("Examples")}
          onChange={({ currentTarget }) => {
            trace.showExample(currentTarget.value);
            currentTarget.value = "";
          }}
        >
          <option value="">{t("Examples…")}</option>
          {Object.keys(EXAMPLE_TRACES).map((name) => (
            <option key={name} lang="en">
              {name}
            </option>
          ))}
        </select>
      </div>
      <div class="trace-findings" role="status">
        {problem && (
          <p class="trace-warning" lang="en" dir="ltr">
            {problem}
          </p>
        )}
        {decoded && <Warnings decoded={decoded} trace={trace} />}
      </div>
      {decoded && decoded.steps.length > 0 && <Stepper decoded={decoded} trace={trace} />}
      <CaptureOptions model={model} />
    </>
  );
}

function Warnings({ decoded, trace }: { decoded: DecodedTrace; trace: TraceModel }): VNode {
  const show = (step: number): void => {
    trace.goTo(step);
    document.querySelector(".stepper")?.scrollIntoView({ block: "nearest" });
  };
  const Sign = decoded.verdict === "clear" ? CircleCheck : CircleHelp;
  return (
    <>
      {decoded.warnings.map(({ code, message, step }) => (
        <div key={code} class="trace-warning">
          <code lang="en" dir="ltr">
            {code}
          </code>
          <p lang="en" dir="ltr">
            {message}
          </p>
          {step !== undefined && <Button label={t("Show where")} onPress={() => show(step)} />}
        </div>
      ))}
      {decoded.summary && (
        <p class="trace-verdict" lang="en" dir="ltr" data-verdict={decoded.verdict}>
          <Sign size={20} aria-hidden="true" /> {decoded.summary}
        </p>
      )}
      <p class="soft" lang="en" dir="ltr">{`Not checked: ${decoded.unchecked.join("; ")}.`}</p>
      {decoded.notes.map((note) => (
        <p key={note} class="soft" lang="en" dir="ltr">
          {note}
        </p>
      ))}
    </>
  );
}

function Stepper({ decoded: { steps, chip }, trace }: { decoded: DecodedTrace; trace: TraceModel }): VNode {
  const step = trace.step.value;
  const move = (by: number) => (): void => trace.goTo(trace.step.value + by);
  useShortcuts([
    { keys: ["ArrowLeft"], label: t("Previous step"), repeats: true, run: move(-1) },
    { keys: ["ArrowRight"], label: t("Next step"), repeats: true, run: move(1) },
  ]);
  const first = Math.max(0, Math.min(step - Math.ceil(STEPS_SHOWN / 2), steps.length - STEPS_SHOWN));
  const place = t("Step {step, number} of {steps, number}", { step, steps: steps.length });
  const hasHalves = layoutOf(chip).controllers === 2;
  return (
    <div class="stepper" dir="ltr">
      <div class="stepper-buttons">
        <Button label={t("go to|Start")} icon={ChevronFirst} look="icon-only" onPress={move(-steps.length)} />
        <Button label={t("Previous step")} icon={ChevronLeft} look="icon-only" onPress={move(-1)} />
        <span dir="auto">{place}</span>
        <Button label={t("Next step")} icon={ChevronRight} look="icon-only" onPress={move(1)} />
        <Button label={t("go to|End")} icon={ChevronLast} look="icon-only" onPress={move(steps.length)} />
      </div>
      <input
        type="range"
        aria-label={t("Step")}
        aria-valuetext={`${place}: ${steps[step - 1]?.meaning ?? t("nothing sent yet")}`}
        min={0}
        max={steps.length}
        value={step}
        onInput={(event) => trace.goTo(event.currentTarget.valueAsNumber)}
      />
      <ol aria-label={t("Steps")}>
        {steps
          .slice(first, first + STEPS_SHOWN)
          .map(({ byte, meaning, isLost, line, atMs, controller }, index) => {
            const number = first + index + 1;
            return (
              <li key={number} lang="en">
                <button
                  type="button"
                  aria-current={number === step ? "step" : undefined}
                  data-state={isLost ? "lost" : number > step ? "ahead" : undefined}
                  onClick={() => trace.goTo(number)}
                >
                  <code>{isLost ? "lost" : hex(byte)}</code>{" "}
                  <span>
                    {hasHalves && (controller === 0 ? "Upper rows: " : "Lower rows: ")}
                    {meaning}
                  </span>{" "}
                  <small>
                    line {formatCount(line)}
                    {atMs !== undefined && <br />}
                    {atMs !== undefined && `${atMs.toFixed(2)} ms`}
                  </small>
                </button>
              </li>
            );
          })}
      </ol>
    </div>
  );
}

function CaptureOptions({ model }: { model: WorkbenchModel }): VNode {
  const { backpack, pins, started } = model.value;
  const [isOpened, setOpened] = useState(false);
  // What changes the verdict stays in sight.
  const isInForce = JSON.stringify(captureOf(model.value)) !== JSON.stringify(captureOf(NEW_WORKBENCH));
  const typed = (name: "address" | "sampleRate", label: string, placeholder: string): VNode => (
    <label class="field">
      {label}
      <input
        class="input"
        dir="ltr"
        size={10}
        maxLength={20}
        placeholder={placeholder}
        value={model.value[name]}
        onInput={(event) => model.change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <details
      class="capture-options"
      open={isOpened || isInForce}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary>{t("Backpack and capture")}</summary>
      <Select
        label={t("circuit board|Backpack")}
        value={backpack}
        options={[["guess", t("Work it out")], ...BACKPACKS]}
        onChange={(backpack) => model.change({ backpack })}
      />
      <Select
        label={t("Wiring")}
        value={pins}
        options={[
          ["guess", t("Work it out")],
          ["usual", t("wiring|Usual")],
          ["mjkdz", "MJKDZ"],
        ]}
        onChange={(pins) => model.change({ pins })}
      />
      {typed("address", t("I2C address"), t("address|any"))}
      {typed("sampleRate", t("sigrok's sample rate"), t("such as 1M"))}
      <Switch
        label={t("Already started")}
        note={t("The capture began after the start-up")}
        value={started}
        onChange={(started) => model.change({ started })}
      />
    </details>
  );
}
