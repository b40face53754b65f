import "./settings-fields.css";
import type { VNode } from "preact";
import { msg, t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { firstDealOf } from "../../../puzzle/play/game.ts";
import { type Mode, marathonLength, modeName } from "../../../puzzle/play/modes.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Select, Switch } from "../../ui/fields.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { BoardSizeField } from "../settings/board-size-field.tsx";
import { defaultOptions, type Options } from "../settings/settings.stored.ts";
import { PRESET_NAMES, PuzzleSettings } from "../settings/settings.ts";
import { SideFields } from "../settings/side-fields.tsx";
import { KeyFields } from "./key-fields.tsx";
import { USUAL_SIZES } from "./size-sheet.tsx";

const SQUARES = USUAL_SIZES.map(([side]) => [side, `${side}×${side}`] as const);

const MARATHONS = [2, 3, 5, 10, 12, 25, 42, 50, 100].map((boards) => [boards, boards] as const);
const USUAL_MARATHON = "marathon-5";
const MODE_NOTES = {
  single: msg("One deal, against the clock."),
  [USUAL_MARATHON]: msg("Several boards, one after another, on one clock."),
  relay: msg("This size, then each smaller one down to 2×2, on one clock."),
  blindfold: msg("Study the board for as long as you like. The tiles go blank at your first move."),
  "fewest-moves": msg("Only moves count. Undo and Restart cost nothing."),
} as const;
const MODES = Object.keys(MODE_NOTES) as (keyof typeof MODE_NOTES)[];

type Flag = { [Name in keyof Options]: Options[Name] extends boolean ? Name : never }[keyof Options];

export function SettingsFields({ model }: { model: PuzzleModel }): VNode {
  const { settings } = model;
  const { preset } = settings.value;
  const { mode, labels, colouring } = settings.options;
  const size = firstDealOf(model.game);
  const isSpeed = preset === "speed";
  const change = (changes: Partial<Options>): void =>
    model.changeSettings(() => settings.changeOptions(changes));
  const resize = (chosen: Size): void => model.resize(chosen);
  const sides = (
    <div class="side-fields">
      <SideFields size={size} onChange={resize} />
    </div>
  );
  return (
    <>
      <Choice
        label={t("Size")}
        options={SQUARES}
        value={size.width === size.height ? size.width : 0}
        onChange={(side) => resize({ width: side, height: side })}
      />
      {isSpeed && sides}
      <ModeFields mode={mode} onChange={(chosen) => change({ mode: chosen })} />

      <h3>{t("noun|Look")}</h3>
      {preset === "picture" ? (
        <FlagSwitch
          flag="numbersOnPicture"
          label={t("Numbers on every tile")}
          note={t("Tiles that look alike always have theirs")}
        />
      ) : (
        <>
          <Choice
            label={t("Tiles")}
            options={
              [
                ["numbers", t("Numbers")],
                ["letters", t("Letters")],
              ] as const
            }
            value={labels}
            onChange={(chosen) => change({ labels: chosen })}
          />
          <Choice
            label={t("Colours")}
            options={
              [
                ["plain", t("colouring|Plain")],
                ["fringe", t("Fringe")],
                ["rows", t("Rows")],
                ["grids", t("Grids")],
              ] as const
            }
            value={colouring}
            onChange={(chosen) => settings.changeOptions({ colouring: chosen })}
          />
          {colouring === "grids" && (
            <small class="soft">{t("From 7×7, a colour for each quarter. Below that, fringes.")}</small>
          )}
        </>
      )}
      <FlagSwitch flag="animates" label={t("Animation")} />
      <FlagSwitch flag="showsClock" label={t("Clock")} />
      <FlagSwitch flag="showsMoves" label={t("Move counter")} />
      {isSpeed ? (
        <SpeedFields model={model} />
      ) : (
        <details>
          <summary>{t("More settings")}</summary>
          <div class="fold">
            {sides}
            <SpeedFields model={model} />
          </div>
        </details>
      )}
    </>
  );
}

/** What mostly speed-solvers want. The other presets fold it away. */
function SpeedFields({ model }: { model: PuzzleModel }): VNode {
  const { settings } = model;
  const { preset, invertsArrows } = settings.value;
  return (
    <>
      <FlagSwitch
        flag="showsDetail"
        label={t("Speed figures")}
        note={t("Milliseconds, both move counts, TPS, averages")}
      />
      <BoardSizeField settings={settings} />

      <h3>{t("Controls")}</h3>
      <FlagSwitch flag="hover" label={t("Hover control")} note={hoverNote(settings.keyOf("suspend"))} />
      <FlagSwitch flag="spaceDeals" label={t("Space deals a new game")} />
      <Switch
        label={t("Inverted arrows")}
        note={t("The keys move the gap, not a tile")}
        value={invertsArrows}
        onChange={(isOn) => settings.change({ invertsArrows: isOn })}
      />
      <KeyFields settings={settings} />
      <Button
        label={t("Reset the {name} preset", { name: t(PRESET_NAMES[preset]) })}
        onPress={() => model.changeSettings(() => settings.changeOptions(defaultOptions(preset)))}
      />
    </>
  );
}

function hoverNote(key: string): string {
  return key
    ? t("Tiles slide as the pointer passes over them, unless you hold {key}", { key })
    : t("Tiles slide as the pointer passes over them");
}

function FlagSwitch({ flag, label, note }: { flag: Flag; label: string; note?: string }): VNode {
  const settings = new PuzzleSettings(useServices().store);
  return (
    <Switch
      label={label}
      note={note}
      value={settings.options[flag]}
      onChange={(value) => settings.changeOptions({ [flag]: value })}
    />
  );
}

function ModeFields({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }): VNode {
  const boards = marathonLength(mode);
  const listed = MODES.find((each) => each === mode) ?? USUAL_MARATHON;
  const options = MODES.map(
    (each) => [each, each === USUAL_MARATHON ? t("Marathon") : modeName(each)] as const,
  );
  return (
    <div class="mode-fields">
      <Select label={t("Mode")} options={options} value={listed} onChange={onChange} />
      {boards && (
        <Select
          label={t("Boards")}
          options={MARATHONS}
          value={boards}
          onChange={(count) => onChange(`marathon-${count}`)}
        />
      )}
      <small class="soft">{t(MODE_NOTES[listed])}</small>
    </div>
  );
}
