import { LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import type { Gauntlet } from "../../../breakout/gauntlet/gauntlet.ts";
import { PLAIN_RANK } from "../../../breakout/gauntlet/ranks.ts";
import { rankOf } from "../../../breakout/gauntlet/setup.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { holdingsOf, UpgradeEntry } from "../parts/upgrades.tsx";
import { twistLine } from "./words.ts";

export function CollectionLink(): VNode {
  return <LinkButton label={t("Collection")} icon={LayoutGrid} hash={hashOf("breakout/collection")} />;
}

/** All that is changing this gauntlet. */
export function BuildSheet({ game, onClose }: { game: Gauntlet; onClose: () => void }): VNode {
  const rank = rankOf(game.setup);
  const first = Math.min(rank, PLAIN_RANK + 1);
  return (
    <Sheet title={t("Upgrades")} wide onClose={onClose}>
      {game.build.length === 0 ? (
        <p>{t("Clear a level, and choose your first.")}</p>
      ) : (
        <ul class="legend upgrade-list" aria-label={t("Your build")}>
          {holdingsOf(game).map((holding) => (
            <UpgradeEntry key={holding.id} {...holding} />
          ))}
        </ul>
      )}
      <h3>{t("Rank {rank}", { rank })}</h3>
      <ol class="twists" start={first}>
        {Array.from({ length: rank - first + 1 }, (_, place) => (
          <li key={place}>{twistLine(first + place)}</li>
        ))}
      </ol>
      <CollectionLink />
    </Sheet>
  );
}
