import { batch, type Signal, signal } from "@preact/signals";
import {
  caseOf,
  type DrillId,
  type DrillRecord,
  dealCase,
  isCase,
  judgeTry,
  recordTry,
  UNTRIED,
  type Verdict,
} from "../../../puzzle/path/drills.ts";
import type { Exercise } from "../../../puzzle/path/exercise.ts";
import { isWon } from "../../../puzzle/play/game.ts";
import type { Action } from "../../../puzzle/play/session.ts";
import type { Services } from "../../platform/services.ts";
import { atSteadyPace, Replay } from "../review/replay.ts";
import { ExerciseModel } from "./exercise-model.ts";
import { drillRecords, type SavedExercise } from "./exercises.stored.ts";

/** One drill: case after case, each graded as it is finished. */
export class DrillModel extends ExerciseModel {
  readonly id: DrillId;
  readonly record: Signal<DrillRecord>;
  readonly verdict = signal<Verdict | undefined>(undefined);
  /** The shortest way, while it is on the board. */
  readonly replay = signal<Replay | undefined>(undefined);
  /** The case on the board went badly before. */
  isRepeat = false;
  /** Moves that Undo or Restart took back count too, or the way could be rehearsed for nothing. */
  movesMade = 0;
  /** Only a case's first try counts: a second is practice with the answer in mind. */
  #isRecorded = false;

  static async open(id: DrillId, services: Services): Promise<DrillModel> {
    const model = new DrillModel(id, (await services.store.get(drillRecords, id)) ?? UNTRIED, services);
    if (!(await model.resume())) model.save();
    return model;
  }

  private constructor(id: DrillId, record: DrillRecord, services: Services) {
    super(dealCase(id, record, services.newSeed()), id, false, services);
    this.id = id;
    this.record = signal(record);
    this.isRepeat = this.willComeBack;
  }

  /** The case on the board is to be dealt again. */
  get willComeBack(): boolean {
    return this.record.value.repeats.some(isCase(this.exercise.deal));
  }

  override act(action: Action, nowMs?: number): void {
    if (action.kind === "restart" && this.#isRecorded) this.movesMade = 0;
    const before = this.moves.value;
    batch(() => {
      super.act(action, nowMs);
      this.movesMade += Math.max(0, this.moves.value - before);
      if (isWon(this.game) && !this.verdict.value) this.#judge();
    });
  }

  next(): void {
    this.dropSave();
    this.#take(dealCase(this.id, this.record.value, this.services.newSeed(), this.exercise.deal));
    this.save();
  }

  showShortest(): void {
    const shortest = this.verdict.value?.shortest;
    if (!shortest) return;
    this.stopShowing();
    this.replay.value = new Replay(atSteadyPace(shortest), this.services.clock);
    this.replay.value.togglePlay();
  }

  stopShowing(): void {
    this.replay.value?.stop();
    this.replay.value = undefined;
  }

  protected restore(saved: SavedExercise | undefined): void {
    if (saved?.drill) this.#take(caseOf(this.id, saved.drill.deal), saved);
    // Another tab has finished this case, so it is practice here.
    else this.#isRecorded = true;
  }

  protected override pack(): SavedExercise {
    const drill = { deal: this.exercise.deal, movesMade: this.movesMade, isRecorded: this.#isRecorded };
    return { ...super.pack(), drill };
  }

  protected keep(): void {
    this.stopShowing();
    this.verdict.value = undefined;
    // A case that needed a hint comes back, even if it is then restarted or skipped.
    if (this.wasHelped) this.#recordTry("long");
    if (isWon(this.game)) this.dropSave();
    else this.save();
  }

  #take(exercise: Exercise, saved?: SavedExercise): void {
    this.exercise = exercise;
    this.isRepeat = this.willComeBack;
    this.movesMade = saved?.drill?.movesMade ?? 0;
    this.#isRecorded = saved?.drill?.isRecorded ?? false;
    batch(() => {
      this.stopShowing();
      this.verdict.value = undefined;
      this.startAfresh(saved);
    });
  }

  #judge(): void {
    this.verdict.value = judgeTry(this.exercise, this.movesMade, this.wasHelped);
    this.#recordTry(this.verdict.value.grade);
  }

  #recordTry(grade: Verdict["grade"]): void {
    if (this.#isRecorded) return;
    this.#isRecorded = true;
    const { deal } = this.exercise;
    const withTry = (record = UNTRIED): DrillRecord => recordTry(record, deal, grade);
    this.record.value = withTry(this.record.value);
    void this.services.store.write((records) => records.update(drillRecords, this.id, withTry));
  }
}
