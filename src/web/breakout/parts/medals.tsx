import "./medals.css";
import { Check, Heart, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { MEDALS, type Medal } from "../../../breakout/sim/medals.ts";
import { formatList, t } from "../../../core/words.ts";

const ICONS = { cleared: Check, flawless: Heart, swift: Timer };

/** All three, those not earned in outline. `isSmall` leaves their names to screen readers. */
export function Medals({ earned, isSmall }: { earned: readonly Medal[]; isSmall?: boolean }): VNode {
  const names = formatList(earned.map((medal) => t(MEDALS[medal].name)));
  return (
    <span
      class={isSmall ? "medals small" : "medals"}
      role="img"
      aria-label={names ? t("Medals: {names}", { names }) : t("Medals: none")}
    >
      {(Object.keys(MEDALS) as Medal[]).map((medal) => {
        const Icon = ICONS[medal];
        return (
          <span key={medal} data-earned={earned.includes(medal) || undefined} title={t(MEDALS[medal].line)}>
            <i>
              <Icon size="62%" strokeWidth={3} />
            </i>
            {!isSmall && t(MEDALS[medal].name)}
          </span>
        );
      })}
    </span>
  );
}
