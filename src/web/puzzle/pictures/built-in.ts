import { type Message, msg, t } from "../../../core/words.ts";
import { PHOTO_ID_PREFIX } from "../photos/photo-id.ts";
import balloons from "./balloons.svg";
import fox from "./fox.svg";
import harbour from "./harbour.svg";
import orbit from "./orbit.svg";
import reef from "./reef.svg";
import town from "./town.svg";

export const PICTURES = [
  builtIn("harbour", msg("picture|Harbour"), harbour),
  builtIn("balloons", msg("picture|Balloons"), balloons),
  builtIn("reef", msg("picture|Reef"), reef),
  builtIn("fox", msg("picture|Fox"), fox),
  builtIn("orbit", msg("picture|Orbit"), orbit),
  builtIn("town", msg("picture|Town"), town),
] as const;

export const isOwnPhoto = (id: string): boolean => id.startsWith(PHOTO_ID_PREFIX);

function builtIn(id: string, name: Message, url: string): { id: string; name: string; url: string } {
  return {
    id,
    url,
    get name() {
      return t(name);
    },
  };
}
