import { type Message, msg } from "../../core/words.ts";
import { draw } from "../levels/draw.ts";
import type { Level } from "../levels/level.ts";
import { BLANK_LEVEL } from "./drawing.ts";

/** Something to start a level from. The level has no title and no author: those are the player's to give. */
export interface Template {
  readonly name: Message;
  readonly line: Message;
  readonly level: Level;
}

function template(name: Message, line: Message, picture: string): Template {
  const { bricks, bonuses } = draw("", line, picture);
  return { name, line, level: { ...BLANK_LEVEL, bricks, bonuses } };
}

export const TEMPLATES: readonly Template[] = [
  template(
    msg("template|Rainbow"),
    msg("Six rows to carve a picture from."),
    `
    ..............
    ..............
    ..............
    dddddddddddddd
    eeeeeeeeeeeeee  ...2......2...
    ffffffffffffff
    gggggggggggggg  ......mm......
    iiiiiiiiiiiiii
    jjjjjjjjjjjjjj  ..b..+..+..b..
    `,
  ),
  template(
    msg("template|Pyramid"),
    msg("A soft shell, with treasure in a hard core."),
    `
    ..............
    ..............
    ......ff......
    .....feef.....
    ....febbef....
    ...febccbef...  ......33......
    ..febc**cbef..
    .febbbbbbbbef.  ....p....p....
    feeeeeeeeeeeef  .b....++....b.
    `,
  ),
  template(
    msg("template|Fortress"),
    msg("Walls with one gate to aim for."),
    `
    ..............
    ..............
    ..#.#.##.#.#..
    ..##########..
    ..#iiiiiiii#..  .....2..2.....
    ..#ihh**hhi#..
    ..#ihhhhhhi#..  ......bb......
    ..#iiiiiiii#..
    ..###bbbb###..
    ..............
    gg.gg....gg.gg  m..+......+..m
    `,
  ),
  template(
    msg("template|Fuse"),
    msg("One hit sets off the whole chain."),
    `
    ..............
    ..............
    .kkkkkkkkkkkk.
    .k**********k.
    .*jjjjjjjjjj*.  ....1....1....
    .j*jjjjjjjj*j.
    .ii*iiiiii*ii.  ......bb......
    .iii*iiii*iii.
    .....*..*.....
    `,
  ),
  template(
    msg("template|Chequers"),
    msg("Gaps for the ball to rattle through."),
    `
    ..............
    ..............
    h.h.h.hh.h.h.h
    .b.b.b..b.b.b.  ...2......2...
    i.i.i.ii.i.i.i
    .b.b.b..b.b.b.  .....*..*.....
    j.j.j.jj.j.j.j
    .k.k.k..k.k.k.  .b.+......+.b.
    `,
  ),
  { name: msg("template|Empty"), line: msg("Nothing but the field."), level: BLANK_LEVEL },
];
