import { PHOTO_ID_PREFIX } from "../photos/photo-id.ts";
import balloons from "./balloons.svg";
import fox from "./fox.svg";
import harbour from "./harbour.svg";
import orbit from "./orbit.svg";
import reef from "./reef.svg";
import town from "./town.svg";

export const PICTURES = [
  { id: "harbour", name: "Harbour", url: harbour },
  { id: "balloons", name: "Balloons", url: balloons },
  { id: "reef", name: "Reef", url: reef },
  { id: "fox", name: "Fox", url: fox },
  { id: "orbit", name: "Orbit", url: orbit },
  { id: "town", name: "Town", url: town },
] as const;

export const isOwnPhoto = (id: string): boolean => id.startsWith(PHOTO_ID_PREFIX);
