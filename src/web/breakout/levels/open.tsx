import type { VNode } from "preact";
import { unpackLevel } from "../../../breakout/editor/link.ts";
import type { Level } from "../../../breakout/levels/level.ts";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { goTo, HOME, type Route } from "../../platform/router.ts";
import { listGames } from "../../platform/saved-games/saved-games.ts";
import type { Services } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { pickerHash, playHash, type SetMode, sharedLevelHash } from "../parts/links.ts";
import { setGames, sharedSetId } from "../saved/games.stored.ts";
import { isSlotOfLastSet } from "../saved/last-played.ts";
import { breakoutSettings } from "../saved/records.stored.ts";
import { LevelsModel, type SetOptions } from "./model.ts";
import { type LevelLinks, LevelScreen } from "./screen.tsx";
import { findSet, type PlayableSet, requireSet, setOfOne } from "./sets.ts";

const modeOf = (name: string | undefined): SetMode => (name === "practice" ? "practice" : "play");

/** `#/breakout/play/SET?level=3`, or the same with `practice`. */
export async function openSetLevel(
  { path: [, mode, setId = ""], query }: Route,
  services: Services,
): Promise<VNode> {
  const set = await requireSet(services.store, setId);
  const wanted = query.get("level");
  if (wanted !== null && !set.levels[Number(wanted) - 1])
    throw new InputError(
      t("There is no level {asked}: this set has {count, plural, one {# level} other {# levels}}.", {
        asked: quote(wanted),
        count: set.levels.length,
      }),
    );
  return playSet(services, set, modeOf(mode), wanted === null ? undefined : Number(wanted) - 1);
}

/** `#/breakout/level?l=...` */
export function openSharedLevel({ query }: Route, services: Services): Promise<VNode> {
  return playShared(services, unpackLevel(query.get("l") ?? ""), query.has("practice") ? "practice" : "play");
}

/** Undefined unless a set was played last, and is still here. */
export async function openLastSet(services: Services): Promise<VNode | undefined> {
  const settings = settingsOf(services.store, breakoutSettings).value;
  const [mode, setId = ""] = settings.lastPlayed.split("/");
  const set = await findSet(services.store, setId);
  if (set) return playSet(services, set, modeOf(mode));
  if (!setId.startsWith("shared")) return undefined;
  const games = await services.store.read((records) => listGames(records, setGames));
  const run = games.find(({ slot, isSetAside }) => !isSetAside && isSlotOfLastSet(slot, settings))?.game.run;
  return run && playShared(services, run.setup.level, modeOf(mode));
}

function playSet(services: Services, set: PlayableSet, mode: SetMode, index?: number): Promise<VNode> {
  const links: LevelLinks = {
    back: {
      get label() {
        return t("Choose a level");
      },
      hash: pickerHash(set.id),
    },
    hashOf: (other, level) => playHash(other, set.id, level),
  };
  return playLevels(services, { set, mode }, links, index);
}

function playShared(services: Services, level: Level, mode: SetMode): Promise<VNode> {
  const hashOf = (other: SetMode): string => sharedLevelHash(level, other);
  return playLevels(services, { set: setOfOne(sharedSetId(level), level), mode }, { back: HOME, hashOf });
}

export async function playLevels(
  services: Services,
  options: Omit<SetOptions, "difficulty" | "leave">,
  links: LevelLinks,
  index?: number,
): Promise<VNode> {
  const { difficulty } = settingsOf(services.store, breakoutSettings).value;
  const leave = (): void => goTo(links.back.hash);
  const model = await LevelsModel.open(services, { ...options, difficulty, leave }, index);
  return <LevelScreen model={model} links={links} />;
}
