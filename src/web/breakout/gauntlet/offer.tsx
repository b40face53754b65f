import type { VNode } from "preact";
import { type Gauntlet, nextLifeScore } from "../../../breakout/gauntlet/gauntlet.ts";
import { countIn, type PairId, pairMadeBy, UPGRADES } from "../../../breakout/gauntlet/upgrades.ts";
import { t } from "../../../core/words.ts";
import { Medals } from "../parts/medals.tsx";
import { UPGRADE_WORDS } from "../parts/upgrade-words.ts";
import { UpgradeIcon } from "../parts/upgrades.tsx";
import type { GauntletModel } from "./model.ts";

type Choosing = Extract<Gauntlet["phase"], { kind: "choosing" }>;

/** An upgrade that has room for only one more is never doubled, so the offer itself is counted. */
function rewardOf({ offer, medals }: Choosing): string {
  const doubled = offer.filter(({ count }) => count > 1).length;
  if (doubled === offer.length) return t("Your medals doubled them all.");
  if (doubled > 0) return doubled === 1 ? t("Your medals doubled one.") : t("Your medals doubled two.");
  return medals.length === 1 ? t("More medals would double one.") : "";
}

const pairText = (id: PairId): string =>
  t("Makes {pair}: {effect}", { pair: t(UPGRADE_WORDS[id].name), effect: t(UPGRADE_WORDS[id].line) });

/** For screen readers. */
export function offerText(
  { rules, build }: Gauntlet,
  { offer }: Choosing,
  pointed: number | undefined,
): string {
  const lines = offer.map(({ id, count }, place) => {
    const { name, line } = UPGRADE_WORDS[id];
    const pair = pairMadeBy(rules, build, id);
    const title =
      count > 1
        ? t("{number}: {name}, doubled.", { number: place + 1, name: t(name) })
        : `${place + 1}: ${t(name)}.`;
    return [title, t(line), ...(pair ? [pairText(pair)] : [])].join(" ");
  });
  return lines[pointed ?? -1] ?? [t("Level cleared."), t("Choose an upgrade."), ...lines].join(" ");
}

export function Offer({ model, phase }: { model: GauntletModel; phase: Choosing }): VNode {
  const { state } = model.field.run;
  const { rules, build, stage } = state;
  const lifeScore = nextLifeScore(state);
  return (
    <section class="offer" aria-label={t("Choose an upgrade")}>
      <header>
        <h2>{t("Level {number} cleared", { number: stage + 1 })}</h2>
        <Medals earned={phase.medals} />
        <p>
          <b>{t("Choose an upgrade.")}</b> {rewardOf(phase)}
        </p>
      </header>
      {phase.offer.map(({ id, count }, place) => {
        const { family, most } = rules.upgrades[id] ?? UPGRADES[id];
        const { name, line } = UPGRADE_WORDS[id];
        const held = countIn(build, id);
        const pair = pairMadeBy(rules, build, id);
        return (
          <button
            key={id}
            type="button"
            data-family={family}
            data-pointed={model.pointed.value === place || undefined}
            style={{ "--place": place }}
            onClick={() => model.choose(place)}
          >
            <UpgradeIcon id={id} />
            <span class="offer-name">
              {t(name)} {count > 1 && <em>×{count}</em>}
              <span
                class="offer-stack"
                role="img"
                aria-label={t("You hold {held} of {most}", { held, most })}
              >
                {Array.from({ length: most }, (_, pip) => (
                  <i key={pip} data-state={pip < held ? "held" : pip < held + count ? "gained" : undefined} />
                ))}
              </span>
            </span>
            <span class="offer-line">
              {t(line)}
              {pair && (
                <span class="offer-pair">
                  <UpgradeIcon id={pair} /> {pairText(pair)}
                </span>
              )}
            </span>
          </button>
        );
      })}
      {lifeScore && (
        <footer>
          {t("An extra life at {score, plural, one {# point} other {# points}}", { score: lifeScore })}
        </footer>
      )}
    </section>
  );
}
