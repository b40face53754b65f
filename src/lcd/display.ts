/** Anything that can show rows of characters. */
export interface Panel {
  readonly columns: number;
  readonly rows: number;
  show(lines: readonly string[]): void;
}

/** What an application draws on. */
export class Display {
  readonly #panel: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  /** Replaces everything on the panel. Short rows are padded and long ones cut. */
  draw(lines: readonly string[]): void {
    const { columns, rows } = this.#panel;
    this.#panel.show(
      Array.from({ length: rows }, (_, row) => (lines[row] ?? "").padEnd(columns).slice(0, columns)),
    );
  }
}
