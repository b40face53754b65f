import type { Level } from "../../../breakout/levels/level.ts";
import type { Services } from "../../platform/services.ts";
import type { Store } from "../../platform/storage/store.ts";
import { drafts } from "./drafts.stored.ts";

export interface StoredDraft {
  readonly id: string;
  readonly level: Level;
  readonly editedAtMs: number;
}

/** In the order in which they were begun. */
export async function listDrafts(store: Store): Promise<StoredDraft[]> {
  return (await store.list(drafts)).map(([id, draft]) => ({ id, ...draft }));
}

const newDraftId = ({ clock, newSeed }: Services): string => `${clock.dateMs()}-${newSeed()}`;

/** Where one level is kept while it is edited. */
export class DraftSlot {
  id: string;
  readonly #services: Services;
  readonly #ownEdits = new Set<number>();
  #latest: Omit<StoredDraft, "id"> | undefined;

  constructor(services: Services, stored?: StoredDraft) {
    this.#services = services;
    this.id = stored?.id ?? newDraftId(this.#services);
    if (stored) this.#ownEdits.add(stored.editedAtMs);
  }

  /** False for a version that another tab wrote. */
  knows({ editedAtMs }: Pick<StoredDraft, "editedAtMs">): boolean {
    return this.#ownEdits.has(editedAtMs);
  }

  /** When another tab has changed the same draft, this one becomes a second draft and neither is lost. */
  async save(level: Level): Promise<void> {
    const { id } = this;
    const { store, clock } = this.#services;
    const draft = { level, editedAtMs: clock.dateMs() };
    this.#latest = draft;
    this.#ownEdits.add(draft.editedAtMs);
    let isTaken = false;
    await store.keep(drafts, id, draft, async (records) => {
      const current = await records.get(drafts, id);
      isTaken = current !== undefined && !this.knows(current);
      if (!isTaken) records.put(drafts, id, draft);
    });
    if (!isTaken || id !== this.id) return;
    this.id = newDraftId(this.#services);
    await this.save(this.#latest.level);
  }
}
