import "./upgrades.css";
import type { VNode } from "preact";
import type { Gauntlet } from "../../../breakout/gauntlet/gauntlet.ts";
import { type PairId, pairsOf, UPGRADES, type UpgradeId } from "../../../breakout/gauntlet/upgrades.ts";
import { t } from "../../../core/words.ts";
import { UPGRADE_WORDS } from "./upgrade-words.ts";

export interface Holding {
  readonly id: UpgradeId | PairId;
  readonly count?: number;
}

const isUpgrade = (id: Holding["id"]): id is UpgradeId => Object.hasOwn(UPGRADES, id);

/** A build, and then the pairs that it makes. */
export const holdingsOf = ({ rules, build }: Gauntlet): Holding[] => [
  ...build,
  ...pairsOf(rules, build).map((id) => ({ id })),
];

/** In its family's colour. Its name belongs in the text beside it. */
export function UpgradeIcon({ id, count = 1 }: Holding): VNode {
  const Icon = UPGRADE_WORDS[id].icon;
  return (
    <span class="upgrade-icon" data-family={isUpgrade(id) ? UPGRADES[id].family : "pair"} aria-hidden="true">
      <Icon size="62%" strokeWidth={2.3} />
      {count > 1 && <b>{count}</b>}
    </span>
  );
}

/** A row of icons. Where there is room, `.build` is given their names too. */
export function Build({ holdings }: { holdings: readonly Holding[] }): VNode {
  return (
    <ul class="build" aria-label={t("Your build")}>
      {holdings.map(({ id, count = 1 }) => (
        <li key={id} title={`${t(UPGRADE_WORDS[id].name)}: ${t(UPGRADE_WORDS[id].line)}`}>
          <UpgradeIcon id={id} count={count} />
          <span class="build-name">
            {t(UPGRADE_WORDS[id].name)}
            {count > 1 && <span class="sr-only"> ×{count}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** An item of a `.legend`. */
export function UpgradeEntry({ id, count = 1 }: Holding): VNode {
  return (
    <li>
      <UpgradeIcon id={id} />
      <p>
        <b>
          {t(UPGRADE_WORDS[id].name)} {count > 1 && `×${count}`}
        </b>{" "}
        <span class="soft">{t(UPGRADE_WORDS[id].line)}</span>
      </p>
    </li>
  );
}
