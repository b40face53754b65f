import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { LARGEST_PLAYABLE_SIDE, type Size, SMALLEST_SIDE } from "../../../puzzle/board/board.ts";
import { Select } from "../../ui/fields.tsx";

interface SideFieldsProps {
  size: Size;
  largest?: number;
  onChange: (size: Size) => void;
}

export function SideFields({
  size: { width, height },
  largest = LARGEST_PLAYABLE_SIDE,
  onChange,
}: SideFieldsProps): VNode {
  const sides = Array.from({ length: largest - SMALLEST_SIDE + 1 }, (_, index) => {
    const side = SMALLEST_SIDE + index;
    return [side, side] as const;
  });
  return (
    <>
      <Select
        label={t("Width")}
        options={sides}
        value={width}
        onChange={(side) => onChange({ width: side, height })}
      />
      <Select
        label={t("Height")}
        options={sides}
        value={height}
        onChange={(side) => onChange({ width, height: side })}
      />
    </>
  );
}
