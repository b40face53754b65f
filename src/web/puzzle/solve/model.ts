import { batch, computed, signal } from "@preact/signals";
import { InputError } from "../../../core/errors.ts";
import { t } from "../../../core/words.ts";
import { type Board, GAP, type Size, swapTiles } from "../../../puzzle/board/board.ts";
import type { GoalName } from "../../../puzzle/board/goal.ts";
import type { Corners } from "../../../puzzle/picture/corners.ts";
import type { Services } from "../../platform/services.ts";
import type { Bytes } from "../photos/photos.stored.ts";
import { type Entry, enteredBoard, enteredPictures, type Pictures, type Solution } from "./entry.stored.ts";
import type { Read, ReadRequest } from "./reader.worker.ts";
import { EMPTY_ENTRY, hasOwnGoal, type Puzzle, readEntry, withBoard, withSize, withText } from "./typed.ts";
import { nameOfGoal, verdictOn } from "./verdict.ts";

export type Shot = Pictures["shot"];
type FreshShot = Shot & Pick<ReadRequest, "original">;

/** A picture whose corners the player is to set. */
export interface Framing {
  readonly shot: Shot;
  readonly corners?: Corners;
  readonly size?: Size;
}

export interface PictureTools {
  decode(file: File): Promise<FreshShot>;
  readonly read: Read;
}

/** The player's puzzle: what was read or typed, and what they have put right. Every change is kept. */
export class SolveModel {
  /** Undefined until there is a puzzle. */
  readonly entry = signal<Entry | undefined>(undefined);
  readonly isReading = signal(false);
  readonly framing = signal<Framing | undefined>(undefined);
  readonly #pictures = signal<Pictures | undefined>(undefined);
  readonly #services: Services;
  readonly #tools: PictureTools;
  #editedAtMs = 0;
  #lastJob = 0;

  /** A step changes the entry but not the puzzle, which is then not read again. */
  readonly #source = computed(() => JSON.stringify({ ...this.entry.value, solution: undefined }));
  readonly outcome = computed(() => {
    void this.#source.value;
    return readEntry(this.entry.peek() ?? EMPTY_ENTRY);
  });
  readonly verdict = computed(() => {
    const { puzzle } = this.outcome.value;
    return puzzle && verdictOn(puzzle, this.entry.peek()?.sighting);
  });

  constructor(services: Services, tools: PictureTools) {
    this.#services = services;
    this.#tools = tools;
  }

  /** Undefined for a typed board. */
  get pictures(): Pictures | undefined {
    const pictures = this.#pictures.value;
    return pictures?.addedMs === this.entry.value?.sighting?.picturesId ? pictures : undefined;
  }

  /** Takes up what is stored, if that is newer. */
  async load(): Promise<void> {
    const { store } = this.#services;
    const kept = await store.get(enteredBoard, "");
    if (!kept || kept.editedAtMs <= this.#editedAtMs) return;
    const isKnown = kept.sighting?.picturesId === this.#pictures.peek()?.addedMs;
    const pictures = isKnown ? this.#pictures.peek() : await store.get(enteredPictures, "");
    if (kept.editedAtMs <= this.#editedAtMs) return;
    const { editedAtMs, ...entry } = kept;
    this.#editedAtMs = editedAtMs;
    batch(() => {
      this.#pictures.value = pictures;
      this.entry.value = entry;
    });
  }

  /** Follows other tabs. Returns what stops that. */
  watch(): () => void {
    return this.#services.store.watch(enteredBoard, () => void this.load());
  }

  /** Reads a new picture. In the middle of a solution, it is first taken to be the same puzzle, moved on. */
  take(file: File): Promise<void> {
    const [{ puzzle }, pictures] = [this.outcome.value, this.pictures];
    const current = this.entry.value?.solution && puzzle;
    const earlier =
      current?.kind === "picture" && pictures
        ? { flat: pictures.flat, board: current.board, goal: current.goal }
        : undefined;
    return this.#read(this.#tools.decode(file), { earlier, finished: pictures?.finished }, current);
  }

  /** Reads the same picture again. What the player has put right stays, if the pieces are not from this one. */
  async takeFinished(file: File): Promise<void> {
    const framing = this.#currentFraming();
    if (!framing) return;
    const { shot, corners, size } = framing;
    await this.#whileReading(async () => {
      const finished = (await this.#tools.decode(file)).jpeg;
      const found = await this.#tools.read({ jpeg: shot.jpeg, corners, size, finished });
      if (!found?.reading.usedReference)
        throw new InputError(
          t("The pieces are not from that picture. Try cropping it to the picture alone."),
        );
      return () => this.#accept(shot, found, finished);
    });
  }

  adjustCorners(): void {
    this.framing.value = this.#currentFraming();
  }

  readWithin(shot: Shot, corners: Corners, size: Size): Promise<void> {
    return this.#read(shot, { corners, size, finished: this.pictures?.finished }, this.outcome.value.puzzle);
  }

  type(text: string): void {
    this.#edit((entry) => ({ ...withText(entry, text), goal: hasOwnGoal(text) ? undefined : entry.goal }));
  }

  resize(size: Size): void {
    this.#edit((entry) => withSize(entry, size));
  }

  /** In a picture, the two stay where they are seen to be, and exchange their homes. */
  swapOnBoard(first: number, second: number): void {
    const { puzzle } = this.outcome.value;
    if (!puzzle) return;
    const renamed = (tile: number): number => (tile === first ? second : tile === second ? first : tile);
    this.#edit((entry) => {
      const { sighting } = settled(entry, first, second);
      const twins = sighting?.twins.map((set) => set.map(renamed).filter((tile) => tile !== GAP)) ?? [];
      return {
        ...withBoard(entry, swapTiles(puzzle.board, first, second), puzzle.kind),
        goal: storedGoal(puzzle.goal),
        sighting: sighting && { ...sighting, twins, guesses: [] },
      };
    });
  }

  swapInGoal(first: number, second: number): void {
    const { puzzle } = this.outcome.value;
    if (puzzle)
      this.#edit((entry) => ({
        ...settled(entry, first, second),
        goal: storedGoal(swapTiles(puzzle.goal, first, second)),
      }));
  }

  /** Puts the picture together in the reader's next best way, and in the end its first again. */
  guessAgain(): void {
    const shown = this.outcome.value.puzzle?.goal.tiles.join();
    this.#edit((entry) => {
      const guesses = entry.sighting?.guesses ?? [];
      const next = guesses.findIndex((tiles) => tiles.join() === shown) + 1;
      return { ...entry, goal: guesses[next % guesses.length] };
    });
  }

  chooseGoal(goal: GoalName): void {
    this.#edit((entry) => ({ ...entry, goal }));
  }

  keepSolution(solution: Solution): void {
    this.#keep({ ...(this.entry.value ?? EMPTY_ENTRY), solution });
  }

  /** Forgets the puzzle and its pictures. */
  startOver(): void {
    const [entry, pictures] = [this.entry.value, this.pictures];
    this.#lastJob++;
    this.isReading.value = false;
    this.#replace(undefined, undefined);
    if (entry?.text)
      this.#services.notices.notify(t("Puzzle cleared."), {
        label: t("Undo"),
        run: () => this.#replace(entry, pictures),
      });
  }

  #currentFraming(): Framing | undefined {
    const [entry, pictures] = [this.entry.value, this.pictures];
    return pictures && { shot: pictures.shot, corners: entry?.sighting?.corners, size: entry?.size };
  }

  /** The puzzle that is showing stays until a board has been found. `before` lends its goal to one like it. */
  #read(
    coming: FreshShot | Promise<FreshShot>,
    hints: Omit<ReadRequest, "jpeg">,
    before?: Puzzle,
  ): Promise<void> {
    return this.#whileReading(async () => {
      const { original, ...shot } = await coming;
      const found = await this.#tools.read({ jpeg: shot.jpeg, original, ...hints });
      return () => {
        if (found) this.#accept(shot, found, hints.finished, before);
        else this.framing.value = { shot, corners: hints.corners };
      };
    });
  }

  /** `work` gives what to do with its result, which is done unless a later picture has overtaken it. */
  async #whileReading(work: () => Promise<() => void>): Promise<void> {
    const job = ++this.#lastJob;
    this.isReading.value = true;
    this.framing.value = undefined;
    try {
      const finish = await work();
      if (job === this.#lastJob) finish();
    } finally {
      if (job === this.#lastJob) this.isReading.value = false;
    }
  }

  #accept(
    shot: Shot,
    { reading, flat }: NonNullable<Awaited<ReturnType<Read>>>,
    finished: Bytes | undefined,
    before?: Puzzle,
  ): void {
    const { board, goal, kind, corners, unsure, twins, swaps, otherGoals, usedReference } = reading;
    const addedMs = this.#nextMoment();
    const keepsGoal =
      kind !== "picture" &&
      before?.kind === kind &&
      before.board.width === board.width &&
      before.board.height === board.height;
    const entry: Entry = {
      ...withBoard(EMPTY_ENTRY, board, kind),
      goal: storedGoal(keepsGoal ? before.goal : goal),
      sighting: {
        picturesId: addedMs,
        corners: [...corners],
        kind,
        unsure: unsure.map((cell) => board.tiles[cell] ?? GAP),
        guesses: [goal, ...otherGoals].map(({ tiles }) => [...tiles]),
        twins: twins.map((set) => [...set]),
        swaps: swaps.map((pair) => [...pair]),
      },
    };
    this.#replace(entry, { addedMs, shot, flat, finished: usedReference ? finished : undefined });
  }

  #replace(entry: Entry | undefined, pictures: Pictures | undefined): void {
    const { store } = this.#services;
    void store.write(async (records) => records.put(enteredPictures, "", pictures));
    batch(() => {
      this.#pictures.value = pictures;
      this.#keep(entry);
    });
  }

  #edit(change: (entry: Entry) => Entry): void {
    this.#keep({ ...change(this.entry.value ?? EMPTY_ENTRY), solution: undefined });
  }

  #keep(entry: Entry | undefined): void {
    this.entry.value = entry;
    void this.#services.store.keep(enteredBoard, "", entry && { ...entry, editedAtMs: this.#nextMoment() });
  }

  #nextMoment(): number {
    this.#editedAtMs = Math.max(this.#editedAtMs + 1, this.#services.clock.dateMs());
    return this.#editedAtMs;
  }
}

const storedGoal = (goal: Board): Entry["goal"] => nameOfGoal(goal) ?? [...goal.tiles];

/** Tiles that the player has placed are no longer in doubt. */
function settled(entry: Entry, ...placed: number[]): Entry {
  const { sighting } = entry;
  if (!sighting) return entry;
  const isOpen = (tile: number): boolean => !placed.includes(tile);
  return {
    ...entry,
    sighting: {
      ...sighting,
      unsure: sighting.unsure.filter(isOpen),
      swaps: sighting.swaps.filter((pair) => pair.every(isOpen)),
    },
  };
}
