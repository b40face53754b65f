import "./home.css";
import "./card.css";
import { FolderOpen, Play, ScanSearch, Settings2, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { languageInUse, t } from "../../../core/words.ts";
import { roster } from "../../platform/players.ts";
import { useServices } from "../../platform/services.ts";
import { useTitle } from "../../platform/title.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import type { Card } from "../../ui/card.ts";
import { FileButton } from "../../ui/files.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { MuteButton } from "../../ui/preference-controls.tsx";
import { PlayersButton } from "../players/players-button.tsx";
import { waitingUpdate } from "../update-state.ts";
import { loadOverview, type Overview } from "./overview.ts";
import type { HomeSheetKind } from "./sheets.tsx";
import { Today } from "./today.tsx";

const HomeSheet = lazy(() => import("./sheets.tsx").then((module) => module.HomeSheet));

/** A home screen is left open for days, and beside other tabs. */
function useFreshOverview(first: Overview): Overview {
  const services = useServices();
  const [overview, setOverview] = useState(first);
  useEffect(() => {
    const refresh = (): void => void (document.hidden || loadOverview(services).then(setOverview));
    refresh();
    const stop = new AbortController();
    for (const waking of ["visibilitychange", "focus"]) addEventListener(waking, refresh, stop);
    const stopWatching = services.store.watch(roster, refresh);
    return () => {
      stop.abort();
      stopWatching();
    };
  }, [services.clock.today(), languageInUse()]);
  return overview;
}

export function Home({ first, advisesBackup }: { first: Overview; advisesBackup: boolean }): VNode {
  const overview = useFreshOverview(first);
  const [sheet, setSheet] = useState<HomeSheetKind>();
  const { notices, store } = useServices();
  useTitle();
  return (
    <main class="home">
      <h1 class="home-brand">
        <img src="./icon.svg" alt="" />
        Tilecade
      </h1>
      <div class="home-tools">
        <PlayersButton players={overview.players} />
        <FileButton label={t("Open a recording or another file")} icon={FolderOpen} look="icon-only" />
        <MuteButton />
        <Button
          label={t("Settings")}
          icon={Settings2}
          look="icon-only"
          onPress={() => setSheet("settings")}
        />
      </div>
      <Today {...overview} />
      <nav class="home-cards" aria-label={t("Games")}>
        {overview.cards.map((card) => (
          <GameCard key={card.game} {...card} />
        ))}
      </nav>
      <div class="home-foot">
        <LinkButton label={t("Solve my puzzle")} icon={ScanSearch} hash={hashOf("puzzle/solve")} />
        {waitingUpdate.value ? (
          <>
            <p>{t("A new version is ready.")}</p>
            <Button
              label={t("Update")}
              look="primary"
              onPress={() =>
                notices.reportFailure(import("../updates.ts").then(({ applyUpdate }) => applyUpdate(store)))
              }
            />
          </>
        ) : advisesBackup ? (
          <>
            <p>
              {t(
                "This browser may delete your progress. Add Tilecade to the Home Screen, and carry a backup across.",
              )}
            </p>
            <Button label={t("How")} onPress={() => setSheet("safekeeping")} />
          </>
        ) : (
          <>
            <p class="home-motto">{t("Free, private and offline.")}</p>
            <Button label={t("About")} look="quiet" onPress={() => setSheet("about")} />
          </>
        )}
      </div>
      {sheet && <HomeSheet kind={sheet} onClose={() => setSheet(undefined)} />}
    </main>
  );
}

function GameCard(card: Card): VNode {
  const { game, earned, best } = card;
  return (
    <a class="card" href={card.hash ?? hashOf(game)} data-game={game}>
      <div class="card-art" aria-hidden="true">
        {card.miniature}
      </div>
      <div class="card-text">
        <h2>{card.title}</h2>
        <div class="card-progress">
          {earned && (
            <p>
              <earned.icon size={15} aria-hidden="true" />
              {earned.text}
            </p>
          )}
          {best && (
            <p>
              <Trophy size={15} aria-hidden="true" />
              {best}
            </p>
          )}
          {!earned && !best && <p class="card-blurb">{card.blurb}</p>}
        </div>
        <span class="button primary">
          <Play size={16} fill="currentColor" aria-hidden="true" />
          {card.isPractice ? t("Practise") : card.hasSavedGame ? t("Continue") : t("Play")}
        </span>
      </div>
    </a>
  );
}
