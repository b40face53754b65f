import { FileUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_LEVEL_SET_BYTES } from "../../../breakout/levels/level-set.ts";
import { messageOf } from "../../../core/errors.ts";
import { hashOf } from "../../../core/routes.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { type Route, reopen } from "../../platform/router.ts";
import { type Services, useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton, readFile } from "../../ui/files.tsx";
import { rich } from "../../ui/rich.tsx";
import { pickerHash, playHash } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { TileFace } from "../parts/tile-face.tsx";
import { shownTitle } from "../parts/titles.ts";
import { levelOfText } from "../parts/words.ts";
import { importedSets } from "../saved/sets.stored.ts";
import { keepSet, listSets, type PlayableSet, POSTCARDS_SET, readSet } from "./sets.ts";

const MOST_FAULTS_NAMED = 3;

/** What went wrong in an import is told on this page, where it covers no game. */
let untoldProblem: string | undefined;

export async function openShelf(_: Route, { store }: Services): Promise<VNode> {
  const problem = untoldProblem;
  untoldProblem = undefined;
  return <Shelf stored={await listSets(store)} problem={problem} />;
}

/** A bad file does not stop the others. Afterwards a lone set is opened, and several are listed. */
export async function importFiles({ store, notices }: Services, files: readonly File[]): Promise<void> {
  const sets: PlayableSet[] = [];
  const faults: string[] = [];
  for (const file of files) {
    try {
      const set = readSet(file.name, await readFile(file, MOST_LEVEL_SET_BYTES));
      await keepSet(store, set);
      sets.push(set);
    } catch (error) {
      const [name, cause] = [quote(file.name), messageOf(error)];
      faults.push(cause.startsWith(name) ? cause : `${t("{name} was not imported.", { name })} ${cause}`);
    }
  }
  const [first, second] = sets;
  const levels = sets.reduce((sum, set) => sum + set.levels.length, 0);
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  const report = [
    ...(first
      ? [
          second
            ? t(
                "Imported {levels, plural, one {# level} other {# levels}} in {sets, plural, one {# set} other {# sets}}.",
                { levels, sets: sets.length },
              )
            : t("Imported {levels, plural, one {# level} other {# levels}}.", { levels }),
        ]
      : []),
    ...faults.slice(0, MOST_FAULTS_NAMED),
    ...(unnamed > 0
      ? [
          t("{count, plural, one {# other file failed too.} other {# other files failed too.}}", {
            count: unnamed,
          }),
        ]
      : []),
  ].join(" ");
  if (faults.length > 0) untoldProblem = report;
  else if (first) notices.notify(report);
  if (files.length > 0)
    reopen(first && !second && faults.length === 0 ? pickerHash(first.id) : hashOf("breakout/sets"));
}

function Shelf({ stored, problem }: { stored: readonly PlayableSet[]; problem: string | undefined }): VNode {
  const services = useServices();
  const [removed, setRemoved] = useState<readonly PlayableSet[]>([]);
  const remove = (set: PlayableSet): void => {
    void services.store.write((records) => records.delete(importedSets, set.id));
    setRemoved((others) => [...others, set]);
    services.notices.notify(t("Removed {name}.", { name: quote(set.name) }), {
      label: t("Undo"),
      run() {
        void keepSet(services.store, set);
        setRemoved((all) => all.filter((other) => other !== set));
      },
    });
  };
  const sets = stored.filter((set) => !removed.includes(set));

  return (
    <Page title={t("Level sets")} section="sets">
      <div class="library-panel library-drop">
        <div>
          <h2>{t("Play the levels of LBreakout")}</h2>
          <p class="soft">
            {rich(
              t(
                "Players have made thousands for LBreakout2 and LBreakoutHD. They come with <a>those free games</a>, in a folder named “levels”. Choose its files or drop them here; they stay on this device.",
              ),
              {
                a: (words) => (
                  <a href="https://lgames.sourceforge.io/LBreakoutHD/" target="_blank" rel="noreferrer">
                    {words}
                  </a>
                ),
              },
            )}
          </p>
        </div>
        <FileButton label={t("Choose level files")} icon={FileUp} look="primary" expects="levels" />
      </div>
      {problem && (
        <p class="library-panel library-problem" role="alert">
          {problem}
        </p>
      )}
      <ul class="level-tiles" aria-label={t("Level sets")}>
        {sets.map((set) => (
          <li key={set.id}>
            <a class="level-tile" href={pickerHash(set.id)}>
              {set.levels[0] && (
                <TileFace level={set.levels[0]} title={set.name}>
                  {t("{count, plural, one {# level} other {# levels}}", { count: set.levels.length })}
                  {set.warnings.length > 0 &&
                    ` · ${t("{count, plural, one {# warning} other {# warnings}}", { count: set.warnings.length })}`}
                </TileFace>
              )}
            </a>
            <Button
              label={t("Remove {name}", { name: set.name })}
              icon={Trash2}
              look="icon-only"
              onPress={() => remove(set)}
            />
          </li>
        ))}
      </ul>
      <h2>{t("Postcards, a set of our own to try")}</h2>
      <ul class="level-tiles" aria-label={POSTCARDS_SET.name}>
        {POSTCARDS_SET.levels.map((level, index) => (
          <li key={level.title}>
            <a class="level-tile" href={playHash("play", POSTCARDS_SET.id, index)}>
              <TileFace level={level} title={shownTitle(level)}>
                {levelOfText(index, POSTCARDS_SET.levels.length)}
              </TileFace>
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
