import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/browser.ts";
import { MODES } from "../support/modes.ts";
import { findBadWords, servePseudoLanguage, setBrowserLanguage } from "../support/pseudo-language.ts";
import { TOURS } from "../support/screens.ts";

const WINDOW = { width: 1280, height: 800 };
const ZOOMED_WINDOW = { width: WINDOW.width / 2, height: WINDOW.height / 2 };
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  ZOOMED_WINDOW,
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
  WINDOW,
];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

test.use({ viewport: WINDOW });

async function expectNoFrames(page, name) {
  const countWork = () =>
    page.evaluate(async () => {
      window.runFrames?.(50, 100);
      // Requests are numbered, so a gap between two of these shows that the page made one.
      const ask = () =>
        new Promise((resolve) => {
          const request = requestAnimationFrame(() => resolve(request));
          window.runFrames?.(1, 16);
        });
      const [first, , third] = [await ask(), await ask(), await ask()];
      const running = document.getAnimations().filter((each) => each.playState === "running");
      return third - first - 2 + running.length;
    });
  await expect.poll(countWork, { message: `${name} comes to rest` }).toBe(0);
}

async function expectNoViolations(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    // Without motion, colours change at once.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Compiling axe is slow, so each document gets it once.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
    // A theme changes nothing but colours.
    const { violations } = await (colorScheme === "dark" ? axe : axe.withRules(COLOUR_RULES)).analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
}

/** Runs in the page. Controls are in reach, nothing scrolls sideways, and a game and its playfield fit. */
function measure() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push("too wide");
  if (scope.matches(".game") && scrollHeight > innerHeight) faults.push("too tall");
  const boxOf = (selector) => scope.querySelector(`.game-stage :is(${selector})`)?.getBoundingClientRect();
  const [field, card] = [boxOf(".board, .breakout-field, .lcd-glass"), boxOf(".curtain-card")];
  for (const [name, box] of Object.entries({ field, card }))
    if (box && Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) < -1)
      faults.push(`the ${name} is cut off`);
  if (card && boxOf(".lcd-glass") && card.top < field.bottom && card.bottom > field.top)
    faults.push("the card covers the glass");
  for (const control of scope.querySelectorAll("button, a, input, select, textarea")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest(".sr-only")) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    // A notice lies over what it must, and can be dismissed.
    if (!(control.closest("label") ?? control).contains(top) && !top?.closest(".notice"))
      faults.push(control.textContent || control.outerHTML);
  }
  return { faults, field: field && [field.x, field.y, field.width, field.height].map(Math.round).join(" ") };
}

/** Gives the playfield's place at each size. */
async function expectFit(page, name) {
  const places = {};
  for (const viewport of SIZES) {
    const size = `${viewport.width}x${viewport.height}`;
    await page.setViewportSize(viewport);
    const findFaults = async () => {
      const { faults, field } = await page.evaluate(measure);
      places[size] = field;
      return faults;
    };
    await expect
      .configure({ soft: true })
      .poll(findFaults, { message: `${name} at ${size}`, timeout: 2000 })
      .toEqual([]);
  }
  return places;
}

async function expectPseudoLanguageToFit(page, name) {
  await page.setViewportSize({ width: 360, height: 640 });
  await setBrowserLanguage(page, "ru");
  const findFaults = async () => [
    ...(await page.evaluate(findBadWords)),
    ...(await page.evaluate(measure)).faults,
  ];
  await expect
    .configure({ soft: true })
    .poll(findFaults, { message: `${name}, translated`, timeout: 2000 })
    .toEqual([]);
  await setBrowserLanguage(page, "en");
}

for (const [mode, play] of Object.entries(MODES)) {
  test(`${mode}: the playfield fits and holds still at every size`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    let atFirst: object | undefined;
    await play(page, async (moment) => {
      const places = await expectFit(page, moment);
      atFirst ??= places;
      // A finished picture is no longer played on, and makes room for its result beside it.
      if (!(await page.locator(".prize").count())) expect.soft(places, moment).toEqual(atFirst);
    });
    expect(Object.values(atFirst)).toEqual(SIZES.map(() => expect.any(String)));
  });
}

for (const [tour, walk] of Object.entries(TOURS)) {
  test(`${tour}: every screen rests, passes axe in both themes, is translated, and fits every size`, async ({
    page,
  }) => {
    test.slow();
    await servePseudoLanguage(page);
    await walk(page, async (name) => {
      await expectNoFrames(page, name);
      await expectNoViolations(page, name);
      await expectPseudoLanguageToFit(page, name);
      await expectFit(page, name);
    });
  });
}

for (const route of ["", "puzzle", "breakout", "breakout/sets", "breakout/editor", "runner"]) {
  test(`focus is visible at every stop of #/${route}`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await page.getByRole("main").waitFor();
    const stops = [];
    for (let stop = 0; stop < 24; stop++) {
      await page.keyboard.press("Tab");
      stops.push(
        await page.evaluate(() => {
          const focused = document.activeElement;
          const isRinged = [focused, focused.closest("label")].some(
            (each) => each && getComputedStyle(each).outlineStyle !== "none",
          );
          return focused === document.body || isRinged ? "fine" : focused.outerHTML;
        }),
      );
    }
    expect(new Set(stops)).toEqual(new Set(["fine"]));
  });
}
