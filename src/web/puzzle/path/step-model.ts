import { type Signal, signal } from "@preact/signals";
import type { Chapter, Step } from "../../../puzzle/path/path.ts";
import { type Stars, starsFor } from "../../../puzzle/path/stars.ts";
import { isWon } from "../../../puzzle/play/game.ts";
import type { Services } from "../../platform/services.ts";
import { ExerciseModel } from "./exercise-model.ts";
import type { SavedExercise } from "./exercises.stored.ts";
import { finishedSteps, loadStars } from "./progress.stored.ts";

export interface StepResult {
  readonly stars: number;
  /** This was the last of its chapter's steps to be finished. */
  readonly earnsPicture: boolean;
}

/** One step of the path, with its saved moves and its stars. It knows nothing of free play's games. */
export class StepModel extends ExerciseModel {
  readonly step: Step;
  readonly chapter: Chapter;
  readonly stars: Signal<Stars> = signal(new Map());
  readonly result = signal<StepResult | undefined>(undefined);

  constructor({ step, chapter }: { step: Step; chapter: Chapter }, services: Services) {
    super(step, String(step.number), step.kind === "lesson", services);
    this.step = step;
    this.chapter = chapter;
  }

  async load(): Promise<void> {
    [this.stars.value] = await Promise.all([loadStars(this.services.store), this.resume()]);
  }

  protected restore(saved: SavedExercise | undefined): void {
    this.result.value = undefined;
    this.startAfresh(saved);
  }

  protected keep(): void {
    this.result.value = isWon(this.game) ? this.#award() : undefined;
    if (isWon(this.game) || (this.moves.value === 0 && !this.wasHelped)) this.dropSave();
    else this.save();
  }

  #award(): StepResult {
    const { number, par } = this.step;
    const stars = starsFor(this.moves.value, par, this.wasHelped);
    const before = this.stars.value;
    const after = new Map(before).set(number, Math.max(stars, before.get(number) ?? 0));
    this.stars.value = after;
    void this.services.store.write((records) =>
      records.update(finishedSteps, String(number), (best) => ({ stars: Math.max(stars, best?.stars ?? 0) })),
    );
    return {
      stars,
      earnsPicture: !before.has(number) && this.chapter.steps.every((step) => after.has(step.number)),
    };
  }
}
