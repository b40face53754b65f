import * as v from "valibot";

/** Text that is written at once, which even a closing page can do. The database needs the page to stay. */
export interface Notes {
  read(name: string): string | undefined;
  write(name: string, text?: string): void;
}

export interface Note<Value> {
  /** Undefined if there is none, or if it no longer fits its schema. */
  read(): Value | undefined;
  /** Undefined removes it. */
  write(value: Value | undefined): void;
}

/** One note that holds a value. In `tabNotes` it outlives a reload or a visit to a replay, as a result on show must. */
export function noteIn<Value>(
  notes: Notes,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Note<Value> {
  return {
    read() {
      const note = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), notes.read(name));
      return note.success ? note.output : undefined;
    },
    write: (value) => notes.write(name, JSON.stringify(value)),
  };
}
