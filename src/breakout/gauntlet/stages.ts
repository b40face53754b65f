/** A gauntlet's levels: drawn from its seed, and changed by its build. */
import { createRandom, nextBelow, nextFraction, type Random } from "../../core/random.ts";
import type { Level } from "../levels/level.ts";
import { EMPTY } from "../rules/bricks.ts";
import type { Perks } from "../rules/perks.ts";
import { type Rules, ticksIn } from "../rules/rules.ts";
import type { Belt } from "../sim/state.ts";
import type { GauntletRules, Stage } from "./rules.ts";
import type { Shape } from "./shapes.ts";

const RAINBOW = "defghijk";
const GAP = "_";
const WAYS: Readonly<Record<string, Belt["way"]>> = { "<": -1, ">": 1 };

/** Takes one item out of `items`, at random. */
export function takeFrom<Item>(items: Item[], random: Random): Item | undefined {
  return items.length > 0 ? items.splice(nextBelow(random, items.length), 1)[0] : undefined;
}

export function stageAt({ stages }: GauntletRules, index: number): Stage {
  const stage = stages[index];
  if (!stage) throw new RangeError(`A gauntlet has no level ${index + 1}.`);
  return stage;
}

export function shapeAt(rules: GauntletRules, seed: string, index: number): Shape {
  const { shapes } = stageAt(rules, index);
  // Stages that share their shapes draw from one pile, so that none comes twice.
  const pile = [...shapes];
  const shuffler = createRandom(`${seed}/shapes/${shapes[0]?.[0]}`);
  const drawn = rules.stages.slice(0, index + 1).filter((stage) => stage.shapes[0]?.[0] === shapes[0]?.[0]);
  return drawn.map(() => takeFrom(pile, shuffler)).at(-1) ?? ["", ""];
}

/** What one row of a shape has in a column. */
export const markAt = (marks: string, column: number, columns: number): string | undefined =>
  marks[marks.length < columns ? Math.min(column, columns - 1 - column) : column];

/** A row of steel that slides along, one row below the wall. */
function patrolOf({ level }: GauntletRules, { patrols }: Perks): string[] {
  return patrols > 0 ? ["", `${"E".repeat(patrols).padEnd(level.grid.columns, GAP)}>`] : [];
}

/** The shape and its bonuses follow from the seed alone, so that a day's levels are the same for every build. */
export function drawLevel(
  rules: GauntletRules,
  seed: string,
  index: number,
  perks: Perks,
): { level: Level; belts: Belt[] } {
  const { layers, bonuses: counts } = stageAt(rules, index);
  const [title, picture] = shapeAt(rules, seed, index);
  const random = createRandom(`${seed}/level/${index}`);
  const pick = (codes: string): string => codes.charAt(nextBelow(random, codes.length));
  const { columns } = rules.level.grid;
  const [hue, slant] = [nextBelow(random, RAINBOW.length), nextBelow(random, 2)];
  const rows = [
    ...new Array<string>(rules.headroom).fill(""),
    ...picture.split(" "),
    ...patrolOf(rules, perks),
  ];
  const bricks = rows.flatMap((marks, row) =>
    Array.from({ length: columns }, (_, column) => {
      const inHalf = Math.min(column, columns - 1 - column);
      const mark = markAt(marks, column, columns)?.replace(EMPTY, "0").replace(GAP, EMPTY) ?? EMPTY;
      const code = layers[Number(mark)] ?? mark;
      return code === "-" ? RAINBOW.charAt((hue + ((row + slant * inHalf) >> 1)) % RAINBOW.length) : code;
    }),
  );

  const bonuses = bricks.map((): string => EMPTY);
  const free = [...bricks.keys()].filter((cell) => !`${EMPTY}Ez#v`.includes(bricks[cell] ?? EMPTY));
  const { good, bad, gold } = rules.bonuses;
  for (let hidden = 0; hidden < counts.good + counts.bad; hidden++) {
    bonuses[takeFrom(free, random) ?? 0] = pick(hidden < counts.good ? good : bad);
  }
  for (const cell of free) {
    if (nextFraction(random) < perks.powder) bricks[cell] = "*";
    const chance = nextFraction(random);
    if (chance < perks.luck + perks.gold) bonuses[cell] = chance < perks.luck ? pick(good) : gold;
  }
  for (const cell of perks.links + perks.spite > 0 ? free : []) {
    if (nextFraction(random) < perks.links) bricks[cell] = "!";
    if (nextFraction(random) < perks.spite) bonuses[cell] = pick(bad);
  }
  const belts = rows.flatMap((marks, row): Belt[] => {
    const way = WAYS[marks.slice(-1)];
    return way ? [{ row, way }] : [];
  });
  const gridOf = (cells: string[]): string[] =>
    rows.map((_, row) => cells.slice(row * columns, (row + 1) * columns).join(""));
  return { level: { title, author: "Tilecade", bricks: gridOf(bricks), bonuses: gridOf(bonuses) }, belts };
}

/** The rules of one level, with the ball and the paddle that the build has made. */
export function rulesWith(rules: GauntletRules, stage: Stage, perks: Perks): Rules {
  const { ball, difficulties, frenzy } = rules.level;
  const { paddleWidth } = difficulties.normal;
  return {
    ...rules.level,
    frenzy: frenzy && { ...frenzy, latestTick: ticksIn(stage.parSeconds * rules.overtime) },
    ball: { ...ball, radius: ball.radius + perks.radius },
    difficulties: {
      ...difficulties,
      normal: {
        ...difficulties.normal,
        paddleWidth: { ...paddleWidth, start: Math.max(paddleWidth.least, stage.paddleWidth + perks.width) },
      },
    },
  };
}
