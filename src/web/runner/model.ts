import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { standingOf } from "../../core/daily.ts";
import { countTicks, type InputLog } from "../../core/input-log.ts";
import { formatClock } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { DEMO_DELAY_MS, type Scene, Scenes } from "../../runner/scenes.ts";
import { cuesOf } from "../../runner/sim/cues.ts";
import type { RunnerRun } from "../../runner/sim/game.ts";
import { type Lane, TICKS_PER_SECOND } from "../../runner/sim/rules.ts";
import { MODE_NAMES, type Mode, scoreKey } from "../../runner/sim/setup.ts";
import { dailyProgress, markDailyDone } from "../platform/dailies.stored.ts";
import { highScores, offerHighScore } from "../platform/high-scores.stored.ts";
import { GameKeeper } from "../platform/saved-games/game-keeper.ts";
import type { Saved } from "../platform/saved-games/saved-games.ts";
import type { Services } from "../platform/services.ts";
import { type Settings, settingsOf } from "../platform/settings.ts";
import { type Note, noteIn } from "../platform/storage/notes.ts";
import { playCue } from "../platform/voices.ts";
import { Host, type HostedGame } from "../simulation/host.ts";
import type { Playable } from "../simulation/play-frame.tsx";
import type { SwitchClaim } from "../simulation/switch-claim.ts";
import {
  FURTHEST_STAGE,
  type RunnerSettings,
  readBests,
  runnerDaily,
  runnerGames,
  runnerSettings,
  SavedRun,
  SCORES,
} from "./game.stored.ts";
import { Panel, playGuidedSoundOf, playSoundOf } from "./panel.ts";

const Ending = v.object({ ...SavedRun.entries, isBest: v.boolean() });

export const durationOf = (inputs: InputLog): string =>
  formatClock((countTicks(inputs) * 1000) / TICKS_PER_SECOND);

/** The runner's page: its scenes in real time, with sound, saving and results. */
export class RunnerModel implements HostedGame<SavedRun>, Playable<SavedRun> {
  readonly ticksPerSecond = TICKS_PER_SECOND;
  readonly host: Host<SavedRun>;
  readonly keeper: GameKeeper<SavedRun>;
  readonly settings: Settings<RunnerSettings>;
  readonly panel = new Panel();
  readonly scene = signal<Scene>({ kind: "title" });
  /** Whether a crash has played out. */
  readonly showsResult = signal(false);
  readonly countIn = signal(0);
  readonly streak = signal(0);
  /** 0 outside Arcade and Daily. */
  readonly stage = signal(0);
  readonly oneSwitch: SwitchClaim = { isUrgent: () => this.isLive(), press: () => this.press() };
  scenes: Scenes;
  isPractice = false;
  readonly #services: Services;
  readonly #bests = new Map<string, number>();
  /** The date whose daily course a link asked for. */
  #linkedDay: string | undefined;
  /** The date on which the course that is shown was opened. Midnight does not change it. */
  #openedOn: string;
  #cancelDemo: (() => void) | undefined;

  /** Call it once the settings are loaded. */
  static async open(services: Services, linkedDay?: string): Promise<RunnerModel> {
    const model = new RunnerModel(services, linkedDay);
    await Promise.all([model.keeper.load(), model.#readRecords()]);
    model.#openCurrent();
    return model;
  }

  private constructor(services: Services, linkedDay: string | undefined) {
    this.#services = services;
    this.#linkedDay = linkedDay;
    this.#openedOn = services.clock.today();
    this.settings = settingsOf(services.store, runnerSettings);
    this.keeper = new GameKeeper(services, runnerGames);
    this.host = new Host(this, services, this.keeper);
    this.scenes = this.#newScenes(this.settings.value.mode);
  }

  /** The date of the daily course that is shown, unless that is today's. */
  get otherDay(): string | undefined {
    const day = this.scenes.run?.setup.seed ?? this.#day;
    return this.scenes.mode === "daily" && day !== this.#services.clock.today() ? day : undefined;
  }

  get furthestStage(): number {
    return this.#bests.get(FURTHEST_STAGE) ?? 0;
  }

  /** Call it as the screen appears. Returns what to call as it goes. */
  start(): () => void {
    const stopHost = this.host.start();
    const stopWatching = this.#services.store.watch(highScores, () => void this.#readRecords());
    const stopDrawing = effect(() => {
      void [this.host.isPaused.value, this.#services.preferences.value.speed];
      untracked(() => this.draw());
    });
    this.#planDemo();
    return () => {
      this.#cancelDemo?.();
      stopWatching();
      stopDrawing();
      stopHost();
    };
  }

  /** The one button. With a `lane`, a ship that is already there stays. */
  press(lane?: Lane): void {
    if (this.host.isPaused.peek()) this.host.resume();
    else if (this.scenes.canStart) this.restart();
    else this.scenes.press(lane);
  }

  restart(): void {
    this.#ending.write(undefined);
    if (this.scenes.run) this.#openedOn = this.#services.clock.today();
    if (this.isLive()) this.host.restart();
    this.host.open(this.#slot);
    this.isPractice = this.scenes.mode === "daily" && standingOf(this.#day, this.#openedOn) !== "on-time";
    this.scenes.start();
    this.draw();
  }

  /** Holds a run, or ends the demo. */
  pause(): void {
    this.#cancelDemo?.();
    this.scenes.endDemo();
    this.host.pause();
    this.draw();
  }

  togglePause(): void {
    if (this.host.isPaused.peek()) this.host.resume();
    else this.pause();
  }

  /** A run under way waits, paused, in its own mode. */
  async chooseMode(mode: Mode): Promise<void> {
    this.#linkedDay = undefined;
    this.#openedOn = this.#services.clock.today();
    this.settings.change({ mode });
    // Letting go of the game puts it among the keeper's others, where it is found if its own mode was chosen.
    this.host.open(this.#slot);
    await this.keeper.load();
    if (!this.isLive()) this.#openCurrent();
    this.#planDemo();
  }

  describe({ setup, inputs }: SavedRun): { title: string; detail: string } {
    const title =
      setup.mode === "daily" ? t("Daily of {day}", { day: setup.seed }) : t(MODE_NAMES[setup.mode]);
    return { title, detail: durationOf(inputs) };
  }

  goOnWith(saved: Saved<SavedRun>): void {
    this.settings.change({ mode: saved.game.setup.mode });
    this.host.open(saved.slot, saved);
  }

  load(saved: SavedRun | undefined): void {
    this.scenes = this.#newScenes(saved?.setup.mode ?? this.settings.value.mode);
    this.isPractice = saved?.isPractice ?? false;
    if (saved) this.scenes.start(saved.setup, saved.inputs);
    this.scenes.hold();
  }

  snapshot(): SavedRun | undefined {
    const { run } = this.scenes;
    return run && this.isLive()
      ? { setup: run.setup, inputs: run.inputs, isPractice: this.isPractice }
      : undefined;
  }

  isLive(): boolean {
    return this.scenes.scene.kind === "playing";
  }

  isMoving(): boolean {
    return this.scenes.isMoving;
  }

  tick(): void {
    const { sound, preferences } = this.#services;
    const { soundGuide, speed } = preferences.value;
    const isRunning = this.isLive() && this.scenes.countIn === 0;
    this.scenes.isHelped = speed < 1;
    const events = this.scenes.tick();
    const { run } = this.scenes;
    if (!run || !isRunning) return;
    for (const event of events) (soundGuide ? playGuidedSoundOf : playSoundOf)(event, run.state, sound);
    if (soundGuide) for (const cue of cuesOf(run.state)) playCue(sound, cue);
    if (events.includes("crash")) this.#finish(run);
  }

  /** The count before a run goes on, its crash and the demo take no longer than ever. */
  speed(): number {
    return this.isLive() && this.scenes.countIn === 0 ? this.#services.preferences.value.speed : 1;
  }

  draw(): void {
    const isPaused = this.host.isPaused.peek();
    if (isPaused) this.scenes.hold();
    this.scenes.isHelped = this.#services.preferences.value.speed < 1;
    const game = this.scenes.run?.state;
    this.stage.value = game?.kind === "arcade" ? game.stage : 0;
    this.panel.show(this.scenes.frame(isPaused));
    this.countIn.value = isPaused ? 0 : this.scenes.countIn;
    this.scene.value = this.scenes.scene;
    this.showsResult.value = this.scenes.scene.kind === "over" && this.scenes.canStart;
  }

  get #day(): string {
    return this.#linkedDay ?? this.#openedOn;
  }

  get #slot(): string {
    return scoreKey({ mode: this.settings.value.mode, seed: this.#day });
  }

  /** This tab's latest game over in this mode. It outlives a reload, its replay and a visit to another mode. */
  get #ending(): Note<v.InferOutput<typeof Ending>> {
    return noteIn(this.#services.tabNotes, `runner-ending/${this.#slot}`, Ending);
  }

  #newScenes(mode: Mode): Scenes {
    return new Scenes(mode, () => (mode === "daily" ? this.#day : this.#services.newSeed()), this.#bests);
  }

  #openCurrent(): void {
    this.host.open(this.#slot, this.keeper.current(this.#slot));
    const ending = this.#ending.read();
    if (ending && !this.isLive()) {
      this.scenes.showEnding(ending.setup, ending.inputs, ending.isBest);
      this.isPractice = ending.isPractice;
    }
    this.draw();
  }

  /** The demo plays once, so that a screen left alone comes to rest. */
  #planDemo(): void {
    this.#cancelDemo?.();
    if (this.#services.prefersReducedMotion()) return;
    this.#cancelDemo = this.#services.clock.after(DEMO_DELAY_MS, () => {
      this.scenes.startDemo();
      this.draw();
      this.host.loop.wake();
    });
  }

  #finish({ setup, state, inputs }: RunnerRun): void {
    const { isPractice } = this;
    const { scene } = this.scenes;
    const isBest = scene.kind === "over" && scene.isBest;
    this.#ending.write({ setup, inputs, isPractice, isBest });
    void this.host.finish(async (records) => {
      if (isPractice || state.score === 0) return;
      await offerHighScore(records, SCORES + scoreKey(setup), state.score);
      if (state.kind === "arcade") await offerHighScore(records, SCORES + FURTHEST_STAGE, state.stage);
      if (setup.mode === "daily") await markDailyDone(records, runnerDaily, setup.seed, this.#services.clock);
    });
  }

  #readRecords(): Promise<void> {
    return this.#services.store.read(async (records) => {
      for (const [key, best] of await readBests(records)) this.#bests.set(key, best);
      this.streak.value = (await dailyProgress(records, [runnerDaily], this.#services.clock)).streak;
      this.host.loop.wake();
    });
  }
}
