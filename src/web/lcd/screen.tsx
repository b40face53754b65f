import "./screen.css";
import { ChevronLeft, CircleHelp, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { decodeText } from "../../core/decode-text.ts";
import { hashOf } from "../../core/routes.ts";
import { msg, t } from "../../core/words.ts";
import { BACKLIGHTS } from "../../lcd/render/colours.ts";
import { useHandedFile } from "../platform/opening.ts";
import { replaceHash } from "../platform/router.ts";
import { useTitle } from "../platform/title.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { readFile } from "../ui/files.tsx";
import { rich } from "../ui/rich.tsx";
import { Segments } from "../ui/segments.tsx";
import { LONGEST_LINK, ShareSheet } from "../ui/share-sheet.tsx";
import { Sheet } from "../ui/sheet.tsx";
import type { GlyphModel } from "./glyph-model.ts";
import { GlyphCode, GlyphTool } from "./glyph-tool.tsx";
import { Memories } from "./memories.tsx";
import type { WorkbenchModel } from "./model.ts";
import { Module } from "./module.tsx";
import { SpareText } from "./spare-text.tsx";
import { LackingCharacters, TextTool } from "./text-tool.tsx";
import type { TraceModel } from "./trace-model.ts";
import { TraceTool } from "./trace-tool.tsx";
import { LONGEST_TRACE, linkTo, PANELS, TOOLS, type Workbench } from "./workbench.ts";

interface ScreenProps {
  model: WorkbenchModel;
  glyphs: GlyphModel;
  trace: TraceModel;
}

/** Safari refuses a page that changes its address many times a second. */
const ADDRESS_DELAY_MS = 350;

const ROMS = [
  ["a00", "A00"],
  ["a02", "A02"],
] as const;

const TOOL_NAMES = { Text: msg("Text"), Glyphs: msg("Glyphs"), Trace: msg("bus traffic|Trace") };
const BACKLIGHT_NAMES = { green: msg("Green"), blue: msg("Blue"), amber: msg("Amber"), white: msg("White") };

export function WorkbenchScreen({ model, glyphs, trace }: ScreenProps): VNode {
  const { tool, panel, rom, backlight } = model.value;
  const [sheet, setSheet] = useState<"share" | "help">();
  const close = (): void => setSheet(undefined);
  useTitle(t("LCD workbench"));
  useHandedFile("trace", (file) =>
    model.services.notices.reportFailure(
      readFile(file, LONGEST_TRACE).then((bytes) => trace.replace(decodeText(bytes))),
    ),
  );
  useLayoutEffect(() => model.followOtherTabs(), [model]);
  useAddress(model, sheet === undefined);

  const shown =
    tool === "Trace"
      ? { chip: trace.chip.value, lines: trace.chip.value.lines() }
      : tool === "Glyphs"
        ? glyphs.editingPreview
        : glyphs.preview.value;
  return (
    <main class="workbench" data-game="runner">
      <div class="workbench-bar">
        <LinkButton label={t("LCD runner")} icon={ChevronLeft} look="icon-only" hash={hashOf("runner")} />
        <h1>{t("LCD workbench")}</h1>
        <Button label={t("Help")} icon={CircleHelp} look="icon-only" onPress={() => setSheet("help")} />
        <Button label={t("Share")} icon={Share2} look="icon-only" onPress={() => setSheet("share")} />
      </div>
      {model.isVisiting.value && (
        <div class="workbench-visit">
          <p>{t("This workbench came by link. Your own is untouched.")}</p>
          <Button label={t("Keep this one")} look="primary" onPress={() => void model.keep()} />
          <LinkButton label={t("Open my own")} hash={hashOf("lcd")} />
        </div>
      )}
      <SpareText model={model} />
      <div class="workbench-glass">
        <div class="workbench-panel">
          <Module chip={shown.chip} lines={shown.lines} backlight={backlight} />
        </div>
        <div class="workbench-options">
          <Select
            label={t("Panel")}
            value={panel}
            options={PANELS.map((name) => [name, name === "16x1 split" ? t("16x1 split") : name])}
            onChange={(panel) => model.change({ panel })}
          />
          <Select label={t("ROM")} value={rom} options={ROMS} onChange={(rom) => model.change({ rom })} />
          <Select
            label={t("Backlight")}
            value={backlight}
            options={BACKLIGHTS.map((name) => [name, t(BACKLIGHT_NAMES[name])])}
            onChange={(backlight) => model.change({ backlight })}
          />
        </div>
      </div>
      <section class="workbench-tool" aria-label={t("Tool")}>
        <Segments
          label={t("Tool")}
          value={tool}
          options={TOOLS.map((name) => [name, t(TOOL_NAMES[name])])}
          onChange={(tool) => model.change({ tool })}
        />
        {tool === "Text" && <TextTool model={model} glyphs={glyphs} />}
        {tool === "Glyphs" && <GlyphTool model={model} glyphs={glyphs} />}
        {tool === "Trace" && <TraceTool model={model} trace={trace} />}
      </section>
      <div class="workbench-results">
        {tool === "Text" && <LackingCharacters glyphs={glyphs} />}
        {tool === "Glyphs" && <GlyphCode model={model} glyphs={glyphs} />}
        {tool === "Trace" && <Memories chip={trace.chip.value} />}
      </div>
      {sheet === "share" && <ShareWorkbench workbench={model.value} onClose={close} />}
      {sheet === "help" && <Help onClose={close} />}
    </main>
  );
}

/** A visited workbench lives in the address, so that changes to it outlast a reload. A sheet has its own entry there. */
function useAddress(model: WorkbenchModel, isInFront: boolean): void {
  const visited = model.isVisiting.value ? model.value : undefined;
  const opened = useMemo(() => visited, [model]);
  useEffect(() => {
    if (!isInFront || visited === opened) return undefined;
    if (visited) return model.services.clock.after(ADDRESS_DELAY_MS, () => replaceHash(linkTo(visited)));
    replaceHash(hashOf("lcd"));
    return undefined;
  }, [visited, isInFront]);
}

function ShareWorkbench({ workbench, onClose }: { workbench: Workbench; onClose: () => void }): VNode {
  const whole = useMemo(() => linkTo(workbench), [workbench]);
  const leavesTrace = whole.length > LONGEST_LINK && workbench.trace !== "";
  return (
    <ShareSheet
      hash={leavesTrace ? linkTo({ ...workbench, trace: "" }) : whole}
      onClose={onClose}
      about={
        leavesTrace
          ? t("The link holds your text and glyphs. The trace is too long for it, so send that as a file.")
          : t("The link holds your text, glyphs and trace.")
      }
    />
  );
}

function Help({ onClose }: { onClose: () => void }): VNode {
  return (
    <Sheet title={t("About the workbench")} onClose={onClose}>
      <p>
        {t("This is an emulated HD44780 character display. It has not been compared with a physical panel.")}
      </p>
      <h3>{t("Text")}</h3>
      <p>
        {t(
          "Beside ASCII, the usual ROM, A00, holds katakana, and A02 holds European letters. Any other character needs a glyph: a picture of five by eight dots. A panel shows eight different glyphs at once.",
        )}
      </p>
      <h3>{t("Glyphs")}</h3>
      <p>
        {t("Tap or drag to draw, or use the arrow keys and Space. Then copy the code into your program.")}
      </p>
      <h3>{t("bus traffic|Trace")}</h3>
      <p>
        {rich(
          t(
            "Paste what your driver sent to its I2C backpack: hex bytes such as <code>0.0412: 3c 38</code> (the time in seconds is optional), or a log from sigrok-cli, Saleae Logic, ESPHome or Linux. Step through it with the left and right arrow keys.",
          ),
          { code: (inside) => <code dir="ltr">{inside}</code> },
        )}
      </p>
    </Sheet>
  );
}
