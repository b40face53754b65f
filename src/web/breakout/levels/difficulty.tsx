import type { VNode } from "preact";
import { DifficultySchema } from "../../../breakout/schemas.ts";
import { DIFFICULTIES } from "../../../breakout/tuning.ts";
import { Choice } from "../../ui/fields.tsx";
import { settings } from "../game.stored.ts";

const OPTIONS = DifficultySchema.options.map(
  (difficulty) => [difficulty, DIFFICULTIES[difficulty].name] as const,
);

export function DifficultyChoice({ onChanged }: { onChanged?: () => void }): VNode {
  return (
    <Choice
      label="Difficulty"
      options={OPTIONS}
      value={settings.value.difficulty}
      onChange={(difficulty) => {
        settings.change({ difficulty });
        onChanged?.();
      }}
    />
  );
}
