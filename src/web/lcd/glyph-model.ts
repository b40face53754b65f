import { computed, signal } from "@preact/signals";
import { t } from "../../core/words.ts";
import { GLYPH_SLOTS } from "../../lcd/chip/geometry.ts";
import { isInRom } from "../../lcd/chip/rom.ts";
import { EUROPEAN_GLYPHS } from "../../lcd/driver/european-glyphs.ts";
import { parseGlyphs } from "../../lcd/driver/glyph-art.ts";
import { glyphCode } from "../../lcd/workbench/glyph-code.ts";
import { BLANK_GLYPH, type GlyphRows } from "../../lcd/workbench/glyph-edits.ts";
import { type Preview, previewOf } from "../../lcd/workbench/preview.ts";
import type { WorkbenchModel } from "./model.ts";
import { LONGEST_TEXT, spareCharacter } from "./workbench.ts";

const READY_GLYPHS = parseGlyphs(EUROPEAN_GLYPHS);

/** How to take one change back: the glyphs that it touched, as they were. */
interface Change {
  readonly editing: string;
  readonly touched: Readonly<Record<string, GlyphRows | undefined>>;
}

/** The text on the panel, and the glyphs that are drawn for it. */
export class GlyphModel {
  readonly #model: WorkbenchModel;
  readonly #changes = signal<readonly Change[]>([]);

  /** Every glyph that the text may use. */
  readonly available = computed(() => {
    const { glyphs, hasEuropeanGlyphs, rom } = this.#model.value;
    return new Map<string, GlyphRows>([
      ...(hasEuropeanGlyphs ? [...READY_GLYPHS].filter(([character]) => !isInRom(character, rom)) : []),
      ...Object.entries(glyphs),
    ]);
  });

  readonly preview = computed(() =>
    previewOf(this.#model.value.text, this.#model.size.value, this.available.value, this.#model.value.rom),
  );

  /** The user's own glyphs, then the ready ones that the text needs. */
  readonly inUse = computed(() => {
    const needed = this.preview.value.lacking.map(({ character }) => character);
    return new Map(
      [...Object.keys(this.#model.value.glyphs).sort(), ...needed].flatMap((character) => {
        const rows = this.available.value.get(character);
        return rows ? [[character, rows] as const] : [];
      }),
    );
  });

  constructor(model: WorkbenchModel) {
    this.#model = model;
  }

  /** The glyph being drawn. It becomes the user's own with its first change. */
  get rows(): GlyphRows {
    const { glyphs, editing } = this.#model.value;
    return glyphs[editing] ?? READY_GLYPHS.get(editing) ?? BLANK_GLYPH;
  }

  /** The glyph being drawn, in the text if the panel shows it there, and otherwise after a word that fits any panel. */
  get editingPreview(): Preview {
    const { text, editing, rom } = this.#model.value;
    const glyphs = new Map([...this.available.value, [editing, this.rows]]);
    const inText = previewOf(text, this.#model.size.value, glyphs, rom);
    return inText.loaded.includes(editing)
      ? inText
      : previewOf(`Glyph: ${editing}`, this.#model.size.value, glyphs, rom);
  }

  get code(): string {
    // A program loads only the first eight, so those that the panel shows come first, in the order of its slots.
    const { loaded } = this.preview.value;
    const slotOf = (character: string): number =>
      loaded.includes(character) ? loaded.indexOf(character) : loaded.length;
    const glyphs = [...this.inUse.value];
    if (glyphs.length > GLYPH_SLOTS) glyphs.sort(([a], [b]) => slotOf(a) - slotOf(b));
    return glyphCode(new Map(glyphs), this.#model.value.language);
  }

  get canUndo(): boolean {
    return this.#changes.value.length > 0;
  }

  edit(character: string): void {
    this.#model.change({ tool: "Glyphs", editing: character });
  }

  startNew(): void {
    this.edit(spareCharacter(this.available.value));
  }

  /** The dots of one stroke are undone together. */
  draw(rows: GlyphRows, continuesStroke = false): void {
    const { editing } = this.#model.value;
    if (!continuesStroke) this.#remember(editing);
    this.#apply({ editing, touched: { [editing]: rows } });
  }

  /** Moves the glyph to another character, unless that has one of its own. */
  rename(character: string): void {
    const { glyphs, editing } = this.#model.value;
    if (character === editing) return;
    if (!glyphs[editing]) {
      this.edit(character);
    } else if (glyphs[character]) {
      this.#model.services.notices.notify(
        t("{character} already has a glyph. Delete that one first.", { character }),
      );
    } else {
      this.#remember(editing, character);
      this.#apply({ editing: character, touched: { [editing]: undefined, [character]: this.rows } });
    }
  }

  remove(): void {
    const { editing } = this.#model.value;
    this.#remember(editing);
    this.#apply({ editing, touched: { [editing]: undefined } });
  }

  undo(): void {
    const last = this.#changes.value.at(-1);
    this.#changes.value = this.#changes.value.slice(0, -1);
    if (last) this.#apply(last);
  }

  addToText(): void {
    const { text, editing } = this.#model.value;
    if ((text + editing).length <= LONGEST_TEXT) this.#model.change({ text: text + editing });
  }

  #remember(...characters: string[]): void {
    const { glyphs, editing } = this.#model.value;
    const touched = Object.fromEntries(characters.map((character) => [character, glyphs[character]]));
    this.#changes.value = [...this.#changes.value, { editing, touched }];
  }

  #apply({ editing, touched }: Change): void {
    const glyphs = { ...this.#model.value.glyphs };
    for (const [character, rows] of Object.entries(touched)) {
      if (rows) glyphs[character] = rows;
      else delete glyphs[character];
    }
    this.#model.change({ editing, glyphs });
  }
}
