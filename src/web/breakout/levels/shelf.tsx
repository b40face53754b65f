import { FileUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_LEVEL_SET_BYTES } from "../../../breakout/levels/level-set.ts";
import { messageOf } from "../../../core/errors.ts";
import { hashOf } from "../../../core/routes.ts";
import { plural, quote } from "../../../core/text.ts";
import { type Route, reopen } from "../../platform/router.ts";
import { type Services, useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton, readFile } from "../../ui/files.tsx";
import { pickerHash, playHash } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { TileFace } from "../parts/tile-face.tsx";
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
      faults.push(cause.startsWith(name) ? cause : `${name} was not imported. ${cause}`);
    }
  }
  const [first, second] = sets;
  const levels = sets.reduce((sum, set) => sum + set.levels.length, 0);
  const unnamed = faults.length - MOST_FAULTS_NAMED;
  const report = [
    ...(first
      ? [`Imported ${plural(levels, "level")}${second ? ` in ${plural(sets.length, "set")}` : ""}.`]
      : []),
    ...faults.slice(0, MOST_FAULTS_NAMED),
    ...(unnamed > 0 ? [`${plural(unnamed, "other file")} failed too.`] : []),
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
    services.notices.notify(`Removed ${quote(set.name)}.`, {
      label: "Undo",
      run() {
        void keepSet(services.store, set);
        setRemoved((all) => all.filter((other) => other !== set));
      },
    });
  };
  const sets = stored.filter((set) => !removed.includes(set));

  return (
    <Page title="Level sets" section="sets">
      <div class="library-panel library-drop">
        <div>
          <h2>Play the levels of LBreakout</h2>
          <p class="soft">
            Players have made thousands for LBreakout2 and LBreakoutHD. They come with{" "}
            <a href="https://lgames.sourceforge.io/LBreakoutHD/" target="_blank" rel="noreferrer">
              those free games
            </a>
            , in a folder named “levels”. Choose its files or drop them here; they stay on this device.
          </p>
        </div>
        <FileButton label="Choose level files" icon={FileUp} look="primary" expects="levels" />
      </div>
      {problem && (
        <p class="library-panel library-problem" role="alert">
          {problem}
        </p>
      )}
      <ul class="level-tiles" aria-label="Level sets">
        {sets.map((set) => (
          <li key={set.id}>
            <a class="level-tile" href={pickerHash(set.id)}>
              {set.levels[0] && (
                <TileFace level={set.levels[0]} title={set.name}>
                  {plural(set.levels.length, "level")}
                  {set.warnings.length > 0 && `, ${plural(set.warnings.length, "warning")}`}
                </TileFace>
              )}
            </a>
            <Button label={`Remove ${set.name}`} icon={Trash2} look="icon-only" onPress={() => remove(set)} />
          </li>
        ))}
      </ul>
      <h2>{POSTCARDS_SET.name}, a set of our own to try</h2>
      <ul class="level-tiles" aria-label={POSTCARDS_SET.name}>
        {POSTCARDS_SET.levels.map((level, index) => (
          <li key={level.title}>
            <a class="level-tile" href={playHash("play", POSTCARDS_SET.id, index)}>
              <TileFace level={level} title={level.title}>
                Level {index + 1} of {POSTCARDS_SET.levels.length}
              </TileFace>
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
