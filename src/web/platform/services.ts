import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Clock } from "./clock.ts";
import type { Notices } from "./notices.ts";
import type { FileKind } from "./opening.ts";
import type { Preferences } from "./preferences.stored.ts";
import type { Settings } from "./settings.ts";
import type { Sound } from "./sound.ts";
import type { Notes } from "./storage/notes.ts";
import type { Store } from "./storage/store.ts";

/** All that a model has of the world outside. `app/wiring.ts` makes the real ones, and tests make their own. */
export interface Services {
  readonly store: Store;
  readonly sound: Sound;
  readonly notices: Notices;
  readonly clock: Clock;
  readonly preferences: Settings<Preferences>;
  /** The player's own, as the store and the preferences are. */
  readonly notes: Notes;
  /** Notes that outlast a reload, but not their tab. */
  readonly tabNotes: Notes;
  /** Notes that are about this browser, whoever plays. */
  readonly deviceNotes: Notes;
  /** Hands this tab to another player. The page loads afresh, so nothing of the last one is left in it. */
  switchPlayer(key: string): void;
  /** Takes files, or a link, to the page that opens them. A file of no known kind is taken to be `expected`. */
  open(what: readonly File[] | string, expected?: FileKind): void;
  /** A fresh seed or id. */
  newSeed(): string;
  prefersReducedMotion(): boolean;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("This view is outside the app.");
  return services;
}
