import { t } from "../core/words.ts";
import type { LcdGame } from "../lcd/game/game.ts";
import { PANEL } from "./frames/frame.ts";
import { PAUSED_FRAME } from "./frames/screens.ts";
import { DEMO_DELAY_MS, type Scenes } from "./scenes.ts";
import { TICKS_PER_SECOND } from "./sim/rules.ts";
import { MODE_NAMES } from "./sim/setup.ts";

/** The runner as a game for the terminal's host, like any that `tilecade lcd run` is given. */
export function runnerGame(scenes: Scenes, onCrash: () => void): LcdGame<{ ticksToDemo: number }> {
  return {
    size: PANEL,
    ticksPerSecond: TICKS_PER_SECOND,
    help: "Space swap · ↑↓ lane",
    ignoresHeldKeys: true,
    // Each frame of Arcade brings its own glyphs. Saying so now has its title drawn in dots too.
    glyphs: scenes.mode === "classic" ? undefined : {},

    start: () => ({ ticksToDemo: (DEMO_DELAY_MS * TICKS_PER_SECOND) / 1000 }),

    step(state, { keys }) {
      for (const key of keys) {
        if (key === "space" || key === "enter") scenes.press();
        if (key === "up" || key === "down") scenes.press(key === "up" ? 0 : 1);
        state.ticksToDemo = 0;
      }
      if (state.ticksToDemo > 0 && --state.ticksToDemo === 0) scenes.startDemo();
      if (scenes.tick().includes("crash")) onCrash();
    },

    isIdle: ({ ticksToDemo }) => ticksToDemo === 0 && !scenes.isMoving,

    frame(_, { isPaused }) {
      // This is all that a game hears of a pause.
      if (isPaused) scenes.hold();
      return { ...(isPaused ? PAUSED_FRAME : scenes.frame()), caption: captionOf(scenes) };
    },
  };
}

function captionOf({ mode, scene, run, best }: Scenes): string {
  const heading = scene.kind === "demo" ? "Demo" : scene.kind === "over" ? "Game over" : t(MODE_NAMES[mode]);
  return `${heading} · Score ${run?.state.score ?? 0} · Best ${best}`;
}
