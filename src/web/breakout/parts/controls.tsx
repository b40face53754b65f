import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { type Difficulty, RULES } from "../../../breakout/rules/rules.ts";
import { DifficultySchema } from "../../../breakout/sim/schemas.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";

export function ReplaysLink({ look }: { look?: "icon-only" }): VNode {
  return (
    <LinkButton label={t("Recent runs")} icon={Clapperboard} look={look} hash={hashOf("breakout/runs")} />
  );
}

export function DifficultyChoice(props: { value: Difficulty; onChange(chosen: Difficulty): void }): VNode {
  const options = DifficultySchema.options.map((each) => [each, t(RULES.difficulties[each].name)] as const);
  return <Choice label={t("Difficulty")} options={options} {...props} />;
}
