import { secondsText } from "./words.ts";
import "./legend.css";
import type { VNode } from "preact";
import type { Layer } from "../../../breakout/editor/drawing.ts";
import { BONUS_CODES, BONUSES, type BonusCode } from "../../../breakout/rules/bonuses.ts";
import { BRICK_CODES, BRICKS } from "../../../breakout/rules/bricks.ts";
import { type Message, msg, t } from "../../../core/words.ts";
import { SymbolPicture } from "../art/symbol.tsx";

interface Entry {
  readonly code: string;
  readonly name: Message;
  readonly description: Message;
  readonly seconds?: number | undefined;
}

/** The last of each family stands for it, under its name without a colour. */
const BRICK_ENTRIES: Entry[] = [
  ...new Map(BRICK_CODES.map((code) => [BRICKS[code].family, code])).values(),
].map((code) => {
  const { family, name, description } = BRICKS[code];
  return { code, name: family === "plain" ? msg("Plain brick") : name, description };
});

function bonusEntry(code: BonusCode): Entry {
  const { name, description, effect } = BONUSES[code];
  return { code, name, description, seconds: effect?.seconds };
}

const PRIZES: Entry = { code: "2", name: msg("bonus|Points"), description: msg("From 200 to 10,000.") };
const GOOD_ENTRIES = BONUS_CODES.filter((code) => !BONUSES[code].isBad && !BONUSES[code].points).map(
  bonusEntry,
);
const BAD_ENTRIES = BONUS_CODES.filter((code) => BONUSES[code].isBad).map(bonusEntry);

export function Legend(): VNode {
  return (
    <>
      <p>
        {t(
          "Clear the bricks and catch what falls from them. The further from the paddle's middle the ball lands, the wider it flies. Bricks pay more the more of them you break in one flight.",
        )}
      </p>
      <h3>{t("Bricks")}</h3>
      <Entries layer="bricks" entries={BRICK_ENTRIES} />
      <h3>{t("Round bonuses: catch them")}</h3>
      <Entries layer="bonuses" entries={[PRIZES, ...GOOD_ENTRIES]} />
      <h3>{t("Spiked bonuses: dodge them")}</h3>
      <Entries layer="bonuses" entries={BAD_ENTRIES} />
    </>
  );
}

function Entries({ layer, entries }: { layer: Layer; entries: readonly Entry[] }): VNode {
  return (
    <ul class="legend">
      {entries.map(({ code, name, description, seconds }) => (
        <li key={code}>
          <SymbolPicture layer={layer} code={code} />
          <p>
            <b>{seconds ? `${t(name)} · ${secondsText(seconds)}` : t(name)}</b>{" "}
            <span class="soft">{t(description)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
