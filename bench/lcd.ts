// What the runner sends over a 100 kHz I2C bus, and whether its Arcade courses can be survived.
// Then how well the trace tool names faults that are put into real drivers' traffic.
// Bus times are computed from the bytes, so they are the same on every machine. `--full` takes ten times as many courses.

import { FRAME_MS } from "../src/lcd/game/play.ts";
import { createArcade } from "../src/runner/sim/arcade.ts";
import { NEWEST_RULES, RULES } from "../src/runner/sim/rules.ts";
import { wiredDisplay } from "../test/support/lcd.ts";
import { measureDiagnosis } from "../test/support/lcd-faults.ts";
import { canSurvive, framesOfRun } from "../test/support/runner.ts";

const scale = process.argv.includes("--full") ? 10 : 1;
const [RUNS, COURSES, STAGES] = [20 * scale, 300 * scale, 12];

/** Every cell, and every row of as many glyphs, through the same driver. */
function fullRedraw(glyphs: number) {
  const { display, cost } = wiredDisplay();
  return cost(() => {
    for (const name of "01234567".slice(0, glyphs)) display.defineGlyph(name, "##### ".repeat(8));
    display.draw("x".repeat(32));
  });
}

const show = ({ bytes, ms }) => `${bytes} bytes, ${ms.toFixed(1)} ms`;

for (const [mode, glyphs] of [
  ["classic", 0],
  ["arcade", 8],
] as const) {
  const frames = [];
  for (let run = 0; run < RUNS; run++) {
    const { display, cost } = wiredDisplay();
    // The runs end at different times, up to the top speed, so that crashes happen in every kind of stage.
    for (const frame of framesOfRun({ mode, seed: `bench ${run}` }, 10 + (150 * run) / RUNS)) {
      frames.push(cost(() => display.draw(frame.lines, frame)));
    }
  }
  const busiest = frames.reduce((most, frame) => (frame.ms > most.ms ? frame : most));
  const mean = frames.reduce((sum, { bytes }) => sum + bytes, 0) / frames.length;
  console.log(`${mode}: ${frames.length} frames of ${RUNS} runs`);
  console.log(`  mean frame     ${mean.toFixed(1)} bytes`);
  console.log(`  busiest frame  ${show(busiest)} (target: under ${FRAME_MS.toFixed(1)} ms)`);
  console.log(`  full redraw    ${show(fullRedraw(glyphs))} (32 cells, ${glyphs} glyphs)`);
  if (busiest.ms >= FRAME_MS) process.exitCode = 1;
}

let survivable = 0;
for (let course = 0; course < COURSES; course++) {
  if (canSurvive(createArcade(RULES[NEWEST_RULES], `bench ${course}`), (game) => game.stage > STAGES))
    survivable++;
}
console.log(
  `${survivable} of ${COURSES} courses of ${STAGES} stages can be survived with swaps 120 ms apart (target: all)`,
);
if (survivable < COURSES) process.exitCode = 1;

const { kinds, cuts } = await measureDiagnosis({ faultsOfAKind: 150 * scale, cutsOfADriver: 1500 * scale });
const sum = (name) => kinds.reduce((total, kind) => total + kind[name], 0);
console.table(kinds);
console.log(`${sum("named")} of ${sum("tried")} faults are named by the first warning (target: 95%)`);
console.log(`${sum("cleared")} get "No warnings" (target: 0)`);
console.log(`${cuts.warned.length} of ${cuts.tried} cuts of right traffic get a warning (target: 0)`);
if (sum("named") < 0.95 * sum("tried") || sum("cleared") + cuts.warned.length > 0) process.exitCode = 1;
