import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../../core/words.ts";
import type { PanelSize } from "../../lcd/chip/geometry.ts";
import type { Services } from "../platform/services.ts";
import type { Entry } from "../platform/storage/records.ts";
import {
  addSpareText,
  readWorkbench,
  saveChanges,
  workbenchGlyphs,
  workbenchOptions,
  workbenchTexts,
} from "./workbench.stored.ts";
import { NEW_WORKBENCH, parseLink, sizeOf, type Workbench, withOwnGlyphs } from "./workbench.ts";

/** Holds the workbench and keeps it. One that came by link is only visited, until the user chooses to keep it. */
export class WorkbenchModel {
  readonly services: Services;
  readonly isVisiting = signal(false);
  readonly size: ReadonlySignal<PanelSize>;
  readonly #workbench;

  static async open(services: Services, link?: string): Promise<WorkbenchModel> {
    const workbench = link === undefined ? await services.store.read(readWorkbench) : parseLink(link);
    const model = new WorkbenchModel(services, workbench);
    model.isVisiting.value = link !== undefined;
    return model;
  }

  private constructor(services: Services, workbench: Workbench) {
    this.services = services;
    this.#workbench = signal(workbench);
    const panel = this.field("panel");
    this.size = computed(() => sizeOf(panel.value));
  }

  get value(): Workbench {
    return this.#workbench.value;
  }

  /** One field alone, so that what is worked out from it is not worked out again when another changes. */
  field<Name extends keyof Workbench>(name: Name): ReadonlySignal<Workbench[Name]> {
    return computed(() => this.value[name]);
  }

  change(changes: Partial<Workbench>): void {
    const before = this.value;
    this.#workbench.value = { ...before, ...changes };
    if (!this.isVisiting.value) saveChanges(this.services.store, before, this.value);
  }

  /** Adds the visited workbench to the user's own, of which nothing is lost. */
  async keep(): Promise<void> {
    const { store, notices } = this.services;
    const own = await store.read(readWorkbench);
    if (!this.isVisiting.value) return;
    const kept = { ...withOwnGlyphs(this.value, own.glyphs), trace: this.value.trace || own.trace };
    const replaced = (["text", "trace"] as const).filter(
      (field) => ![kept[field], NEW_WORKBENCH[field]].includes(own[field]),
    );
    for (const field of replaced) void store.write((records) => addSpareText(records, field, own[field]));
    this.#workbench.value = own;
    this.isVisiting.value = false;
    this.change(kept);
    const undo = (): void => {
      this.change(own);
      void store.write(async (records) => {
        for (const field of replaced)
          for (const [id, text] of await records.list(workbenchTexts, `${field}/`))
            if (text === own[field]) records.put(workbenchTexts, id, undefined);
      });
    };
    notices.notify(t("This is now your workbench."), { label: t("a deletion|Undo"), run: undo });
  }

  /** Takes up a spare text, and keeps the one in use in its stead. */
  swapText(field: "text" | "trace", [id, text]: Entry<string>): void {
    const { store } = this.services;
    const before = this.value[field];
    void store.write((records) => addSpareText(records, field, before));
    this.change({ [field]: text });
    void store.write((records) => records.put(workbenchTexts, id, undefined));
  }

  deleteSpare([id, text]: Entry<string>): void {
    const { store, notices } = this.services;
    void store.keep(workbenchTexts, id, undefined);
    notices.notify(t("Deleted."), {
      label: t("a deletion|Undo"),
      run: () => void store.keep(workbenchTexts, id, text),
    });
  }

  /** Takes up what other tabs change, but stays where this one was looking. Returns what stops it. */
  followOtherTabs(): () => void {
    const { store } = this.services;
    const catchUp = async (): Promise<void> => {
      const before = this.value;
      const stored = await store.read(readWorkbench);
      if (this.value !== before) return catchUp();
      const { tool, editing, step } = before;
      this.#workbench.value = { ...stored, tool, editing, step };
    };
    const stops = [workbenchOptions, workbenchTexts, workbenchGlyphs].map((collection) =>
      store.watch(collection, (where) => {
        if (where === "elsewhere" && !this.isVisiting.value) void catchUp();
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }
}
