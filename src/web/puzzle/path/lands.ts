import { type Message, msg, t } from "../../../core/words.ts";
import type { Chapter } from "../../../puzzle/path/path.ts";
import type { Stars } from "../../../puzzle/path/stars.ts";
import type { PixelArt } from "./pixels.tsx";
import type { SCENERY } from "./scenery.ts";

/** How a chapter looks on the map, and the picture that it earns. */
export interface Land {
  readonly hue: number;
  readonly scenery: readonly (keyof typeof SCENERY)[];
  /** Said when its picture is earned. */
  readonly prize: Message;
  readonly mosaic: PixelArt;
}

const MEADOW: Land = {
  hue: 95,
  scenery: ["daisy", "tulip", "tree"],
  prize: msg("The snail is yours!"),
  mosaic: `
    ............
    .........k.k
    ..nnnn...t.t
    .noooon..t.t
    noonnoon.ttt
    nonoonon.ttt
    nononoon.ttp
    nonoooon.tt.
    .nonnnn.ttt.
    ttttttttttt.
    .ttttttttt..
    gGggGgggGggG`,
};

const LANDS: readonly Land[] = [
  MEADOW,
  {
    hue: 172,
    scenery: ["lily", "duck", "reeds"],
    prize: msg("The frog is yours!"),
    mosaic: `
      ............
      ..ggg..ggg..
      .gwwwggwwwg.
      .gwkwggwkwg.
      .gggggggggg.
      gpggggggggpg
      gggkggggkggg
      .gggkkkkggg.
      ..gggggggg..
      .ggyyyyyygg.
      gg.gyyyyg.gg
      GGGGGGGGGGGG`,
  },
  {
    hue: 135,
    scenery: ["pine", "toadstool", "tree"],
    prize: msg("The fox is yours!"),
    mosaic: `
      .n........n.
      .on......no.
      .opo....opo.
      .oooooooooo.
      .oooooooooo.
      oookooookooo
      oookooookooo
      wwooooooooww
      .wwwoooowww.
      ..wwwoowww..
      ...wwkkww...
      .....ww.....`,
  },
  {
    hue: 42,
    scenery: ["starfish", "parasol", "palm"],
    prize: msg("The crab is yours!"),
    mosaic: `
      ............
      r.r......r.r
      rrr......rrr
      .r..w..w..r.
      .r..k..k..r.
      .rr.r..r.rr.
      ..rrrrrrrr..
      .rrrkrrkrrr.
      r.rrrkkrrr.r
      ..orrrrrro..
      .r.r....r.r.
      tttttttttttt`,
  },
  {
    hue: 205,
    scenery: ["fish", "wave", "boat"],
    prize: msg("The whale is yours!"),
    mosaic: `
      ..ww.ww.....
      .w..w..w....
      ....w.......
      ..bbbbb..b.b
      .bbbbbbb.bbb
      bbbbbbbbb.b.
      bbkbbbbbbbb.
      bbbbbbbbbbb.
      wwwwbbbbbb..
      .wwwwwbbb...
      BBBBBBBBBBBB
      BwBBBwBBBBwB`,
  },
  {
    hue: 18,
    scenery: ["tent", "pine", "peak"],
    prize: msg("The owl is yours!"),
    mosaic: `
      ..n......n..
      ..nnnnnnnn..
      .nwwwnnwwwn.
      .nwkwnnwkwn.
      .nwwwyywwwn.
      .nnnnoonnnn.
      nnnttttttnnn
      nnntnttntnnn
      nnnttttttnnn
      .nnttnnttnn.
      ..nnttttnn..
      GGGyyGGyyGGG`,
  },
  {
    hue: 325,
    scenery: ["kite", "cloud", "rainbow"],
    prize: msg("The balloon is yours!"),
    mosaic: `
      ....ryyr....
      ..vrryyrrv..
      .vvrryyrrvv.
      .vvryyyyrvv.
      .vvryyyyrvv.
      .vvrryyrrvv.
      ..vvryyrvv..
      ...vryyrv...
      w...k..k....
      www.k..k..w.
      ....nnnn.www
      ....nttn....`,
  },
  {
    hue: 258,
    scenery: ["star", "moon", "planet"],
    prize: msg("The rocket is yours!"),
    mosaic: `
      .....rr.....
      .y..rrrr....
      ....wwww..y.
      ...wwbbww...
      ...wwbbww...
      ...wwwwww...
      y..wwwwww...
      ..rwwrrwwr..
      .rrwwrrwwrr.
      .rr.oyyo.rr.
      ....oyyo...y
      .....oo.....`,
  },
];

export const landOf = (chapter: Chapter): Land => LANDS[chapter.number - 1] ?? MEADOW;

/** How far a chapter's picture has come, from 0 to 1 and in words. */
export function progressOf(chapter: Chapter, stars: Stars): { share: number; words: string } {
  const left = chapter.steps.filter(({ number }) => !stars.has(number)).length;
  return {
    share: 1 - left / chapter.steps.length,
    words:
      left > 0
        ? t("{left, plural, one {# more step} other {# more steps}} to finish this picture.", { left })
        : t(landOf(chapter).prize),
  };
}
