import * as v from "valibot";
import { countCharacters, printable } from "./text.ts";

export const LONGEST_PLAYER_NAME = 24;

/** A name as it is kept and sent: on one line, with nothing that would reorder the words around it. */
export const tidyName = (typed: string): string => printable(typed.replace(/\s+/g, " ")).trim();

export const isNameTooLong = (name: string): boolean => countCharacters(name) > LONGEST_PLAYER_NAME;

export const NameSchema = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.check((name) => !isNameTooLong(name), `A name has ${LONGEST_PLAYER_NAME} characters at most`),
);
