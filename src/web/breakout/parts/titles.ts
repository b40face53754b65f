import { type GauntletSetup, rankOf } from "../../../breakout/gauntlet/setup.ts";
import { CAMPAIGN } from "../../../breakout/levels/campaign/index.ts";
import type { Level } from "../../../breakout/levels/level.ts";
import { POSTCARDS } from "../../../breakout/levels/postcards.ts";
import { printable } from "../../../core/text.ts";
import { type Message, msg, t } from "../../../core/words.ts";

/** Recordings and progress know the built-in levels and the gauntlet's shapes by their English titles. */
export const TITLES: Readonly<Record<string, Message>> = {
  Airship: msg("level|Airship"),
  Anchor: msg("level|Anchor"),
  Anvil: msg("level|Anvil"),
  Birdcage: msg("level|Birdcage"),
  "Bow Tie": msg("level|Bow Tie"),
  Butterfly: msg("level|Butterfly"),
  Cactus: msg("level|Cactus"),
  Cat: msg("level|Cat"),
  Chevrons: msg("level|Chevrons"),
  Circuit: msg("level|Circuit"),
  Citadel: msg("level|Citadel"),
  Colonnade: msg("level|Colonnade"),
  Conveyor: msg("level|Conveyor"),
  Crab: msg("level|Crab"),
  Crown: msg("level|Crown"),
  Cup: msg("level|Cup"),
  Dragon: msg("level|Dragon"),
  Ducks: msg("level|Ducks"),
  Escalator: msg("level|Escalator"),
  Fir: msg("level|Fir"),
  "First Light": msg("level|First Light"),
  Fish: msg("level|Fish"),
  Ghost: msg("level|Ghost"),
  "Gift Box": msg("level|Gift Box"),
  "Gold Rush": msg("level|Gold Rush"),
  Haunting: msg("level|Haunting"),
  Heart: msg("level|Heart"),
  "Honey Pot": msg("level|Honey Pot"),
  Honeycomb: msg("level|Honeycomb"),
  Hourglass: msg("level|Hourglass"),
  "Invisible Ink": msg("level|Invisible Ink"),
  Jellyfish: msg("level|Jellyfish"),
  Jester: msg("level|Jester"),
  Kite: msg("level|Kite"),
  Lantern: msg("level|Lantern"),
  "Lift-off": msg("level|Lift-off"),
  Lighthouse: msg("level|Lighthouse"),
  Locksmith: msg("level|Locksmith"),
  Lodestone: msg("level|Lodestone"),
  Loom: msg("level|Loom"),
  "Low Bridge": msg("level|Low Bridge"),
  Mask: msg("level|Mask"),
  Maze: msg("level|Maze"),
  Moth: msg("level|Moth"),
  Mushroom: msg("level|Mushroom"),
  Necklace: msg("level|Necklace"),
  "Night Owl": msg("level|Night Owl"),
  Owl: msg("level|Owl"),
  Oyster: msg("level|Oyster"),
  Padlock: msg("level|Padlock"),
  Pagoda: msg("level|Pagoda"),
  Peacock: msg("level|Peacock"),
  Pinball: msg("level|Pinball"),
  Pinwheel: msg("level|Pinwheel"),
  Rings: msg("level|Rings"),
  Robot: msg("level|Robot"),
  Rocket: msg("level|Rocket"),
  Sailboat: msg("level|Sailboat"),
  "Sailing Boat": msg("level|Sailing Boat"),
  Saucer: msg("level|Saucer"),
  Seedlings: msg("level|Seedlings"),
  "Short Fuse": msg("level|Short Fuse"),
  Sieve: msg("level|Sieve"),
  Skyline: msg("level|Skyline"),
  Snail: msg("level|Snail"),
  "Snail's Pace": msg("level|Snail's Pace"),
  Snowflake: msg("level|Snowflake"),
  "Spider Web": msg("level|Spider Web"),
  Starfish: msg("level|Starfish"),
  Temple: msg("level|Temple"),
  "The Attic": msg("level|The Attic"),
  "The Carousel": msg("level|The Carousel"),
  "The Hive": msg("level|The Hive"),
  "The Keep": msg("level|The Keep"),
  "The Keyhole": msg("level|The Keyhole"),
  "The Kraken": msg("level|The Kraken"),
  "The Vault": msg("level|The Vault"),
  "Three Balloons": msg("level|Three Balloons"),
  Tide: msg("level|Tide"),
  Toadstools: msg("level|Toadstools"),
  Tortoise: msg("level|Tortoise"),
  Totem: msg("level|Totem"),
  Train: msg("level|Train"),
  Treasure: msg("level|Treasure"),
  Turtle: msg("level|Turtle"),
  Umbrella: msg("level|Umbrella"),
  Vault: msg("level|Vault"),
  Volcano: msg("level|Volcano"),
  Whale: msg("level|Whale"),
  Whirlpool: msg("level|Whirlpool"),
  Windmill: msg("level|Windmill"),
  "Wrecking Ball": msg("level|Wrecking Ball"),
};

const BUILT_IN = [...CAMPAIGN, ...POSTCARDS.levels];

export function builtInTitle(title: string): string {
  const message = TITLES[title];
  return message ? t(message) : title;
}

/** Empty for a level without one. A player's own title stays as it is, even if a built-in level has the same. */
export function shownTitle({ title, bricks }: Level): string {
  const isBuiltIn = BUILT_IN.some((level) => level.title === title && `${level.bricks}` === `${bricks}`);
  return isBuiltIn ? builtInTitle(title) : printable(title);
}

export const titleOf = (level: Level, index = 0): string =>
  shownTitle(level) || t("Level {number}", { number: index + 1 });

export const numberedTitle = (level: Level, index: number): string =>
  level.title ? `${index + 1}. ${shownTitle(level)}` : titleOf(level, index);

export const gauntletTitle = (setup: GauntletSetup): string =>
  setup.day
    ? t("Daily gauntlet of {day}", { day: setup.day })
    : t("Gauntlet, rank {rank}", { rank: rankOf(setup) });
