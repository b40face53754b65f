import { InputError } from "../../../core/errors.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import type { PlayedGame } from "../../../puzzle/play/game.ts";
import { startRace } from "../../../puzzle/play/race.ts";
import { readRecordedPuzzle, replayPuzzle } from "../../../replay/puzzle.ts";
import { expectTrue, parseRecording, type Recording } from "../../../replay/recording.ts";
import { isSlidySimLink, readSlidySimLink, slidySimPayload } from "../../../replay/slidysim.ts";
import { acceptChallenge } from "../../platform/challenges.stored.ts";
import { type Route, reopen } from "../../platform/router.ts";
import { recordingOf, showRecording } from "../../ui/recordings.ts";
import type { PuzzleModel } from "../game/model.ts";
import { PICTURES } from "../pictures/built-in.ts";

/** Opens a recording's text, or a link of Tilecade's or of SlidySim's. A bad one throws, and the page stays where it is. */
export function openRecording(text: string): void {
  const slidySim = slidySimPayload(text);
  const recording = slidySim ? readSlidySimLink(text).solves[0] : parseRecording(text);
  if (recording.game === "puzzle") checkRaceable(recording);
  if (slidySim) reopen(hashOf("puzzle/replay", { r: slidySim }));
  else showRecording(recording);
}

function checkRaceable(recording: Recording): void {
  const reached = replayPuzzle(recording);
  expectTrue(recording, reached);
  if (!reached.solved)
    throw new InputError(t("This recording does not end in a solved board, so it cannot be raced."));
}

/**
 * Checks a challenge, and gives the way to start its race, behind a card that explains it. A SlidySim link is
 * more often the player's own solve than a challenge, so that way also gives the game to review first.
 */
export function readChallenge(route: Route): (model: PuzzleModel) => PlayedGame | undefined {
  // A query reads base 64's "+" as a space.
  const link = `replay?r=${route.query.get("r")?.replaceAll(" ", "+")}`;
  const slidySim = isSlidySimLink(link) ? readSlidySimLink(link) : undefined;
  const index = Number(route.query.get("solve")) - 1;
  const shown = slidySim?.solves[index] ? index : (slidySim?.featured ?? 0);
  const recording = slidySim?.solves[shown] ?? recordingOf(route);
  checkRaceable(recording);
  const play = readRecordedPuzzle(recording);

  return (model) => {
    const { notices, store } = model.services;
    if (!slidySim) void acceptChallenge(store, recording);
    const count = slidySim?.solves.length ?? 1;
    const next = hashOf("puzzle/replay", { r: slidySimPayload(link), solve: ((shown + 1) % count) + 1 });
    if (count > 1)
      notices.notify(t("This is solve {number} of {count}.", { number: shown + 1, count }), {
        label: t("Next solve"),
        run: () => reopen(next),
      });
    const picture = PICTURES.find(({ id }) => id === play.picture);
    const lacksPicture = play.tiles === "picture" && !picture;
    if (lacksPicture) notices.notify(t("The sender's photo is not in the link, so the tiles show numbers."));
    if (play.ranking === "helped") notices.notify(t("The sender used hints."));
    const tiles = lacksPicture ? "numbers" : play.tiles;
    const faces = { ...model.chosenFaces, tiles, ...(picture && { pictureId: picture.id }) };
    model.play({ game: startRace(play.mode, play.boards), faces });
    return slidySim && play;
  };
}
