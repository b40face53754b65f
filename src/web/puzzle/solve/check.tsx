import "./check.css";
import { ArrowLeftRight, Image, ImagePlus, Lightbulb, Play, Scan, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type Message, msg, t } from "../../../core/words.ts";
import { solvedBoard } from "../../../puzzle/board/board.ts";
import { GOAL_NAMES, type GoalName } from "../../../puzzle/board/goal.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { useServices } from "../../platform/services.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { FileButton } from "../../ui/files.tsx";
import { boardLink } from "../game/links.ts";
import { SideFields } from "../settings/side-fields.tsx";
import { Arranger } from "./arranger.tsx";
import type { Entry } from "./entry.stored.ts";
import type { SolveModel } from "./model.ts";
import type { Puzzle } from "./typed.ts";
import { usePieces } from "./use-pieces.ts";
import { nameOfGoal, type Verdict } from "./verdict.ts";
import type { Walk } from "./walk.ts";

const GOALS: Readonly<Record<GoalName, { name: Message; offer: Message }>> = {
  "blank-last": { name: msg("Gap last"), offer: msg("Gap last goal") },
  "blank-first": { name: msg("Gap first"), offer: msg("Gap first goal") },
  snail: { name: msg("goal layout|Snail"), offer: msg("Snail goal") },
  snake: { name: msg("goal layout|Snake"), offer: msg("Snake goal") },
};

/** What was read or typed, beside its goal, for the player to put right. */
export function Check({ model, walk, entry }: { model: SolveModel; walk: Walk; entry: Entry }): VNode {
  const { puzzle, problem } = model.outcome.value;
  const verdict = model.verdict.value;
  const { pictures } = model;
  const { sighting } = entry;
  const blank = solvedBoard(entry.size);
  const { board = blank, goal = blank, kind = "numbers" } = puzzle ?? {};
  const pictureUrl = usePieces(pictures?.flat, puzzle?.board);
  const look = { kind: pictures || kind !== "picture" ? kind : "numbers", pictureUrl } as const;
  const suspects = verdict?.kind === "impossible" ? verdict.swap : (sighting?.unsure ?? []);
  const [textId, verdictId] = [useId(), useId()];
  const isSearching = walk.isSearching.value;
  const goalName = nameOfGoal(goal);

  return (
    <div class={sighting ? "solve-check" : "solve-check is-typed"}>
      {!sighting && (
        <div class="solve-text">
          <label for={textId}>{t("Paste or type the tiles, with 0 for the gap")}</label>
          <textarea
            id={textId}
            class="input"
            dir="ltr"
            placeholder={"1 2 3\n4 0 6\n7 5 8"}
            data-opens-links
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problem !== undefined}
            aria-describedby={verdictId}
            rows={4}
            value={entry.text}
            onInput={(event) => model.type(event.currentTarget.value)}
          />
          <SideFields size={puzzle?.board ?? entry.size} onChange={(size) => model.resize(size)} />
        </div>
      )}
      <div class="solve-boards">
        <div>
          <Arranger
            title={t("Your puzzle")}
            board={board}
            look={{ ...look, isInstant: Boolean(pictures), numbered: kind === "picture" ? undefined : "all" }}
            isOff={!puzzle}
            suspects={suspects}
            onSwap={(...tiles) => model.swapOnBoard(...tiles)}
          />
          <Arranger
            title={t("The goal")}
            board={goal}
            look={look}
            isOff={!puzzle}
            suspects={sighting ? suspects : []}
            onSwap={(...tiles) => model.swapInGoal(...tiles)}
          />
        </div>
      </div>
      <div class="solve-panel">
        <p
          id={verdictId}
          role="status"
          class={problem || verdict?.kind === "impossible" ? "is-wrong" : undefined}
        >
          {puzzle?.inferred && (
            <span>{t("Read as shown: {assumptions}.", { assumptions: puzzle.inferred })} </span>
          )}
          {isSearching
            ? t("Looking for the shortest way…")
            : puzzle && verdict
              ? wordsOn(verdict, puzzle, entry)
              : problem}
        </p>
        <div class="solve-tools">
          {kind !== "picture" && (
            <Select<GoalName | undefined>
              label={t("Goal")}
              value={goalName}
              options={[
                ...GOAL_NAMES.map((name) => [name, t(GOALS[name].name)] as const),
                ...(goalName ? [] : [[undefined, t("By hand")] as const]),
              ]}
              onChange={(name) => name && model.chooseGoal(name)}
            />
          )}
          {pictures && <Button label={t("Corners")} icon={Scan} onPress={() => model.adjustCorners()} />}
          {pictures && kind === "picture" && <FinishedButton model={model} />}
          {!sighting && verdict?.kind === "solvable" && goalName === "blank-last" && (
            <LinkButton
              label={t("verb|Play")}
              icon={Play}
              hash={boardLink(board, { tiles: kind, pictureId: "" })}
            />
          )}
          <FileButton
            label={t("Choose a picture of the puzzle")}
            icon={ImagePlus}
            look="icon-only"
            expects="photo"
          />
        </div>
        <div class="solve-go">
          {sighting && sighting.guesses.length > 1 && sighting.unsure.length > 0 && (
            <Button label={t("Another guess")} icon={Shuffle} onPress={() => model.guessAgain()} />
          )}
          {verdict?.kind === "impossible" ? (
            <>
              <Button
                label={
                  kind === "picture"
                    ? t("Swap them")
                    : t("Swap {first} and {second}", {
                        first: tileLabel(verdict.swap[0], kind),
                        second: tileLabel(verdict.swap[1], kind),
                      })
                }
                icon={ArrowLeftRight}
                look="primary"
                onPress={() => model.swapOnBoard(...verdict.swap)}
              />
              {verdict.goals.map((name) => (
                <Button key={name} label={t(GOALS[name].offer)} onPress={() => model.chooseGoal(name)} />
              ))}
            </>
          ) : (
            <Button
              label={t("verb|Solve")}
              icon={Lightbulb}
              look="primary"
              disabled={verdict?.kind !== "solvable" || isSearching}
              onPress={() => walk.solve()}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function FinishedButton({ model }: { model: SolveModel }): VNode {
  const { notices } = useServices();
  return (
    <FileButton
      label={t("Finished picture")}
      icon={Image}
      expects="photo"
      onChoose={(file) => notices.reportFailure(model.takeFinished(file))}
    />
  );
}

function wordsOn(verdict: Verdict, { board, kind }: Puzzle, { sighting }: Entry): string {
  if (verdict.kind === "solved")
    return sighting
      ? t("This puzzle looks solved already.")
      : t("Tap two tiles to swap them, until the board matches yours.");
  if (verdict.kind === "impossible") {
    if (kind === "picture")
      return t("This cannot be solved, so two pieces are mixed up: most likely the marked ones.");
    return verdict.goals.length > 0
      ? t("It cannot be solved for this goal. Swap two tiles, or choose another goal.")
      : t("This board cannot be solved, unless two tiles are lifted out and swapped.");
  }
  if (!sighting) return t("This board can be solved.");
  if (kind === "picture" && sighting.unsure.length > board.tiles.length / 2)
    return t("This picture could go together in more than one way. Does the goal look right?");
  if (sighting.unsure.length > 0)
    return t("Check the marked tiles. If one is wrong, tap two tiles to swap them.");
  return kind === "picture"
    ? t("Does the goal look right? If not, tap two pieces to swap them.")
    : t("Is every tile read right? If not, tap two tiles to swap them.");
}
