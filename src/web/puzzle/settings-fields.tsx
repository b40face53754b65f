import "./settings-fields.css";
import type { VNode } from "preact";
import { LARGEST_PLAYABLE_SIDE, type Size, SMALLEST_SIDE } from "../../puzzle/board.ts";
import { Choice, Select } from "../ui/fields.tsx";
import { PICTURES } from "./pictures.ts";
import { settings } from "./settings.stored.ts";

const KINDS = [
  ["numbers", "Numbers"],
  ["letters", "Letters"],
  ["picture", "Picture"],
] as const;
const SQUARES = [3, 4, 5, 6].map((side) => [side, `${side}×${side}`] as const);
const SIDES = Array.from({ length: LARGEST_PLAYABLE_SIDE - SMALLEST_SIDE + 1 }, (_, index) => {
  const side = SMALLEST_SIDE + index;
  return [side, side] as const;
});

/** `onDealChange` is called after a change that needs a new deal. */
export function SettingsFields({ onDealChange }: { onDealChange: () => void }): VNode {
  const { tiles, sizes, picture } = settings.value;
  const size = sizes[tiles];
  const resize = (changes: Partial<Size>): void => {
    settings.change({ sizes: { ...sizes, [tiles]: { ...size, ...changes } } });
    onDealChange();
  };
  return (
    <>
      <Choice
        label="Tiles"
        options={KINDS}
        value={tiles}
        onChange={(kind) => {
          settings.change({ tiles: kind });
          onDealChange();
        }}
      />
      {tiles === "picture" && (
        <div class="picture-choice">
          <Choice
            label="Which picture"
            options={PICTURES.map(({ id, name, url }) => [id, <img key={id} src={url} alt={name} />])}
            value={picture}
            onChange={(id) => settings.change({ picture: id })}
          />
        </div>
      )}
      <Choice
        label="Size"
        options={SQUARES}
        value={size.width === size.height ? size.width : 0}
        onChange={(side) => resize({ width: side, height: side })}
      />
      <div class="side-fields">
        <Select label="Width" options={SIDES} value={size.width} onChange={(width) => resize({ width })} />
        <Select
          label="Height"
          options={SIDES}
          value={size.height}
          onChange={(height) => resize({ height })}
        />
      </div>
    </>
  );
}
