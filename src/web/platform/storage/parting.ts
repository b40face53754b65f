import * as v from "valibot";
import { type Note, type Notes, noteIn } from "./notes.ts";
import { type Change, ChangeSchema, placeOf } from "./records.ts";

/** Work on its way to the database. A closing page cannot wait for that, so it leaves a note for the next visit. */
export class Parting {
  readonly #note: Note<Change[]>;
  readonly #onItsWay = new Map<string, Change>();
  #isOutOfSight = false;

  constructor(notes: Notes) {
    this.#note = noteIn(notes, "parting", v.array(ChangeSchema));
  }

  /** What pages have left behind. */
  get left(): Change[] {
    return this.#note.read() ?? [];
  }

  send(change: Change): void {
    this.#onItsWay.set(placeOf(...change.key), change);
    if (this.#isOutOfSight) this.#rewrite([change], [change]);
  }

  /** Whichever tab left a note of this record, it must not later undo this save. */
  arrived(change: Change): void {
    const place = placeOf(...change.key);
    if ((this.#onItsWay.get(place) ?? change) !== change) return;
    this.#onItsWay.delete(place);
    this.#rewrite([change], []);
  }

  setOutOfSight(isOutOfSight: boolean): void {
    this.#isOutOfSight = isOutOfSight;
    if (isOutOfSight) this.#rewrite([...this.#onItsWay.values()], [...this.#onItsWay.values()]);
  }

  #rewrite(removed: Change[], added: Change[]): void {
    const places = new Set(removed.map(({ key }) => placeOf(...key)));
    const noted = [...this.left.filter(({ key }) => !places.has(placeOf(...key))), ...added];
    this.#note.write(noted.length > 0 ? noted : undefined);
  }
}
