import { computed, signal } from "@preact/signals";
import { createBeat } from "../../../breakout/assist/cues.ts";
import { Sweep } from "../../../breakout/assist/sweep.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../breakout/rules/rules.ts";
import { countTicks, splitInputs } from "../../../core/input-log.ts";
import { clamp } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import type { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import type { Saved } from "../../platform/saved-games/saved-games.ts";
import type { Services } from "../../platform/services.ts";
import { type Settings, settingsOf } from "../../platform/settings.ts";
import type { Job } from "../../platform/storage/store.ts";
import { playCue } from "../../platform/voices.ts";
import { Host, type HostedGame } from "../../simulation/host.ts";
import type { Playable } from "../../simulation/play-frame.tsx";
import type { SwitchClaim } from "../../simulation/switch-claim.ts";
import { FieldModel } from "../field/model.ts";
import {
  type FieldRun,
  type Figures,
  figuresOf,
  gameOf,
  markHelped,
  recordingOf,
  sceneOf,
} from "../field/run.ts";
import { InputWriter } from "../saved/games.stored.ts";
import { type BreakoutSettings, breakoutSettings, helpsInBreakout } from "../saved/records.stored.ts";
import { keepRun } from "../saved/runs.stored.ts";
import { Steering } from "./steering.ts";

const REWIND_TICKS = ticksIn(2);
/** A press that was meant for the ball must not dismiss the result, or choose an upgrade. */
const DEAF_AFTER_END_MS = 700;

/** What a run that has ended has earned, told in the language of the moment. */
export type Badge = (() => string) | undefined;

export const NEW_BEST_SCORE: Badge = () => t("New best score");

/** A run in a player's hands. Each mode extends it with what is played next and what is kept. */
export abstract class PlayModel<Game, Run extends FieldRun = FieldRun>
  implements HostedGame<Game>, Playable<Game>
{
  readonly ticksPerSecond = TICKS_PER_SECOND;
  readonly steering = new Steering();
  readonly field: FieldModel<Run>;
  readonly host: Host<Game>;
  readonly settings: Settings<BreakoutSettings>;
  /** Paused by a rewind, which must leave the field in view. */
  readonly isRewound = signal(false);
  readonly #badge = signal<Badge>(undefined);
  readonly badge = computed(() => this.#badge.value?.());
  /** From a serve until the run ends, between lives too. Unless it is paused, the player's thumb is busy. */
  readonly isUnderWay = signal(false);
  /** As of the last frame, while one switch steers. */
  readonly sweepMarks = signal<{ way: number; paddleX: number; landingX: number } | undefined>(undefined);
  readonly oneSwitch: SwitchClaim = {
    isUrgent: () => this.isLive() && !this.host.isPaused.peek(),
    press: () => {
      if (this.oneSwitch.isUrgent() && !this.figures.isHolding) this.#sweep.turn();
      this.press();
    },
    takeBack: () => this.#sweep.turn(),
  };
  readonly canRewind: boolean = false;
  protected readonly services: Services;
  protected readonly keeper: GameKeeper<Game> | undefined;
  /** What `#/breakout` is to open once this has been played. */
  protected abstract readonly place: string | undefined;
  readonly #inputWriter = new InputWriter();
  readonly #sweep = new Sweep();
  readonly #beat = createBeat();
  #isAnimating = false;
  #endedAtMs = Number.NEGATIVE_INFINITY;
  /** A rewind counts back from the last tick in play, not from the wait for the next serve. */
  #ticksSincePlay = 0;

  protected constructor(services: Services, keeper: GameKeeper<Game> | undefined, run: Run) {
    this.services = services;
    this.keeper = keeper;
    this.settings = settingsOf(services.store, breakoutSettings);
    this.field = new FieldModel(run, services.sound);
    this.host = new Host(this, services, keeper);
  }

  abstract snapshot(): Game | undefined;
  abstract describe(game: Game): { title: string; detail: string };
  /** Moves on from a run that has ended. */
  abstract goOn(): void;
  /** The run of a saved game, or of a new one. */
  protected abstract runOf(saved: Game | undefined): Run;
  /** Stores the result of the run that has just ended. Resolves to its badge. */
  protected abstract finish(): Promise<Badge>;

  get figures(): Figures {
    return figuresOf(this.field.run);
  }

  get phase(): Figures["phase"] {
    return this.field.run.state.phase.kind;
  }

  /** The run's inputs, as they are saved. */
  protected get inputs(): string {
    return this.#inputWriter.format(this.field.run.inputs);
  }

  protected get hasJustEnded(): boolean {
    return this.services.clock.nowMs() - this.#endedAtMs <= DEAF_AFTER_END_MS;
  }

  /** False until the first serve. */
  get hasBegun(): boolean {
    return this.field.run.state.playedTicks > 0 || this.isLive();
  }

  /** Whether this run's score counts among the helped ones, or will once it goes on. */
  get isHelped(): boolean {
    const { setup } = this.field.run;
    return setup.helped ?? (this.phase !== "over" && helpsInBreakout(this.services.preferences.value));
  }

  speed(): number {
    return this.services.preferences.value.speed;
  }

  load(saved: Game | undefined): void {
    this.field.run = this.runOf(saved);
    this.isRewound.value = false;
    this.#badge.value = undefined;
    this.isUnderWay.value = this.isLive();
    this.#ticksSincePlay = 0;
  }

  isLive(): boolean {
    return this.phase === "playing";
  }

  isMoving(): boolean {
    return this.#needsTicks() || this.#isAnimating;
  }

  tick(): void {
    if (this.#needsTicks()) this.#step();
    this.#isAnimating = this.field.animate();
  }

  draw(blend: number, frameMs: number): void {
    this.field.draw(this.#needsTicks() ? blend : 1, frameMs);
    const { way, landing } = this.#sweep;
    const isSwept = this.services.preferences.value.oneSwitch && this.isLive();
    this.sweepMarks.value =
      isSwept && landing
        ? { way, paddleX: sceneOf(this.field.run).paddle.x, landingX: landing.x }
        : undefined;
  }

  /** The one button: serves, goes on after a pause, or goes to what is next. */
  press(): void {
    if (this.host.isPaused.value) this.togglePause();
    else if (this.phase !== "over") this.steering.ask("fire");
    else if (!this.hasJustEnded) this.goOn();
    this.wake();
  }

  pointAt(x: number): void {
    const { rules, paddle } = sceneOf(this.field.run);
    this.steering.pointAt(
      clamp(x, rules.arena.left + paddle.width / 2, rules.arena.right - paddle.width / 2),
    );
    this.wake();
  }

  /** A gamepad's stick, from -1 to 1. */
  tilt(tilt: number): void {
    this.steering.tilt = tilt;
    this.wake();
  }

  wake(): void {
    if (!this.host.isPaused.value && this.#needsTicks()) this.host.loop.wake();
  }

  togglePause(): void {
    this.steering.glide();
    this.isRewound.value = false;
    // Nothing moves between lives, but a pause is what brings the modes back.
    if (this.isUnderWay.value && !this.isLive() && !this.host.isPaused.value) this.host.isPaused.value = true;
    else this.host.togglePause();
  }

  /** The game that was shown stays saved. */
  goOnWith(saved: Saved<Game>): void {
    this.host.open(saved.slot, saved);
    void this.host.save();
  }

  restart(): void {
    this.host.restart();
  }

  skip(): void {
    if (!this.figures.canSkip) return;
    this.steering.ask("skip");
    this.host.resume();
  }

  rewind(): void {
    if (!this.canRewind || !this.hasBegun || this.phase === "over") return;
    const { inputs } = this.field.run;
    const tick = Math.max(0, countTicks(inputs) - this.#ticksSincePlay - REWIND_TICKS);
    this.field.load(splitInputs(inputs, tick)[0]);
    this.host.show(this.snapshot());
    this.isRewound.value = this.isLive();
    void this.host.save();
  }

  /** The job that adds the run that has just ended to the recent ones. */
  protected keepRun(index?: number): Job<unknown> {
    const recording = recordingOf(this.field.run);
    return recording ? keepRun(this.services, recording, index) : async () => {};
  }

  #needsTicks(): boolean {
    const { phase } = this;
    return phase === "playing" || (phase === "serving" && this.steering.isBusy);
  }

  /** Plays a tick, with whatever help is on. */
  #play(): void {
    const { field, services } = this;
    const { soundGuide, oneSwitch } = services.preferences.value;
    const { run } = field;
    if (this.isLive() && this.isHelped && !run.setup.helped) field.run = markHelped(run);
    const game = gameOf(field.run);
    field.hasSoundGuide = soundGuide;
    field.step(this.steering.nextInput(game.paddle.x, oneSwitch ? this.#sweep.nextX(game) : undefined));
    if (!soundGuide) return;
    const tickMs = 1000 / TICKS_PER_SECOND / this.speed() / this.host.loop.timeScale;
    for (const cue of this.#beat(game, tickMs)) playCue(services.sound, cue);
  }

  #step(): void {
    if (sceneOf(this.field.run).modifiers.frozen) this.steering.glide();
    this.#play();
    const { phase } = this;
    if (phase !== "serving") this.isUnderWay.value = phase !== "over";
    this.#ticksSincePlay = phase === "playing" ? 0 : this.#ticksSincePlay + 1;
    if (phase === "playing" && this.place && this.place !== this.settings.value.lastPlayed)
      this.settings.change({ lastPlayed: this.place });
    if (phase === "over" || phase === "choosing") this.#endedAtMs = this.services.clock.nowMs();
    if (phase !== "over") return;
    const { run } = this.field;
    void this.finish().then((badge) => {
      if (run === this.field.run) this.#badge.value = badge;
    });
  }
}
