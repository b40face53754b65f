import "./map.css";
import { ChevronLeft, Dumbbell, GraduationCap, Play, Shuffle, Star, Target } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { msg, t } from "../../../core/words.ts";
import { CHAPTERS, type Chapter, type Step, taskOf } from "../../../puzzle/path/path.ts";
import { countStars, MOST_STARS, nextStep, STEP_COUNT, type Stars } from "../../../puzzle/path/stars.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { goTo, HOME } from "../../platform/router.ts";
import { useServices } from "../../platform/services.ts";
import { useTitle } from "../../platform/title.ts";
import { LinkButton } from "../../ui/button.tsx";
import { rich } from "../../ui/rich.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { landOf, progressOf } from "./lands.ts";
import { Mosaic, Sprite } from "./pixels.tsx";
import { finishedSteps, loadStars, stepHash } from "./progress.stored.ts";
import { SCENERY } from "./scenery.ts";
import { StarRow, sayStars } from "./star-row.tsx";
import { curvesThrough, entranceOf, type Spot, sceneryOf, stopsOf } from "./trail.ts";

const FREE_PLAY = hashOf("puzzle");

const KINDS = {
  lesson: { name: msg("kind of step|lesson"), Icon: GraduationCap },
  practice: { name: msg("kind of step|practice"), Icon: undefined },
  problem: { name: msg("kind of step|problem"), Icon: Target },
};

export function PathMap({ loaded, cameFrom }: { loaded: Stars; cameFrom: number | undefined }): VNode {
  const { store } = useServices();
  const [stars, setStars] = useState(loaded);
  const lands = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const next = nextStep(stars);
  useTitle(t("The path"));
  useShortcuts([
    { keys: ["Enter"], label: t("verb|Play"), run: () => goTo(next ? stepHash(next) : FREE_PLAY) },
    { keys: ["Escape"], label: t("Quit"), run: () => goTo(HOME.hash) },
  ]);
  useLayoutEffect(() => {
    const here = lands.current?.querySelector(`[href="${stepHash(cameFrom ?? next ?? 1)}"]`);
    // The chapter from its top, unless that leaves the step out of sight.
    here?.closest("section")?.scrollIntoView();
    here?.scrollIntoView({ block: "nearest" });
    // Tab goes on to the buttons above, and Enter to the next step.
    heading.current?.focus({ preventScroll: true });
    return store.watch(finishedSteps, () => void loadStars(store).then(setStars));
  }, []);

  return (
    <main class="path" data-game="puzzle">
      <div class="path-bar">
        <LinkButton label={HOME.label} icon={ChevronLeft} look="icon-only" hash={HOME.hash} />
        <h1 ref={heading} tabIndex={-1}>
          {t("The path")}
        </h1>
        <StarCount stars={countStars(stars)} of={STEP_COUNT * MOST_STARS} />
      </div>
      <nav class="path-actions" aria-label={t("verb|Play")}>
        <LinkButton
          label={t("Free play")}
          icon={Shuffle}
          look={next ? "plain" : "primary"}
          hash={FREE_PLAY}
        />
        <LinkButton label={t("Drills")} icon={Dumbbell} hash={hashOf("puzzle/drills")} />
        {next && (
          <LinkButton
            label={t("Step {number}", { number: next })}
            icon={Play}
            look="primary"
            hash={stepHash(next)}
          />
        )}
      </nav>
      <div class="path-lands" ref={lands}>
        {CHAPTERS.map((chapter) => (
          <ChapterLand key={chapter.number} chapter={chapter} stars={stars} next={next} />
        ))}
      </div>
    </main>
  );
}

function StarCount({ stars, of }: { stars: number; of: number }): VNode {
  return (
    <p class="star-row path-stars">
      <Star size="1.1em" class="is-earned" aria-hidden="true" />
      {rich(
        t("{stars} of {most}<unseen> {most, plural, one {star} other {stars}}</unseen>", { stars, most: of }),
        { unseen: (inside) => <span class="sr-only">{inside}</span> },
      )}
    </p>
  );
}

const placeAt = ({ tall, wide }: Spot) => ({
  "--tall-x": `${tall.x}%`,
  "--tall-y": `${tall.y}%`,
  "--wide-x": `${wide.x}%`,
  "--wide-y": `${wide.y}%`,
});

function ChapterLand({
  chapter,
  stars,
  next,
}: {
  chapter: Chapter;
  stars: Stars;
  next: number | undefined;
}): VNode {
  const { number, title, steps } = chapter;
  const land = landOf(chapter);
  const isMirrored = number % 2 === 0;
  const stops = stopsOf(steps.length + 1, isMirrored);
  const earned = steps.map((step) => stars.get(step.number) ?? 0);
  const end = stops.at(-1);

  return (
    <section class="land" style={{ "--hue": land.hue }} aria-labelledby={`chapter-${number}`}>
      <header>
        <h2 id={`chapter-${number}`}>
          <small>{t("Chapter {number}", { number })}</small> {t(title)}
        </h2>
        <StarCount stars={earned.reduce((sum, each) => sum + each)} of={steps.length * MOST_STARS} />
      </header>
      {number === 1 && stars.size === 0 && (
        <p class="land-note">{t("Know this already? Start at any step.")}</p>
      )}
      <div class="land-ground">
        {sceneryOf(isMirrored).map((spot, index) => (
          <Sprite
            key={index}
            art={SCENERY[land.scenery[index % land.scenery.length] ?? "star"]}
            style={placeAt(spot)}
          />
        ))}
        <Road
          stops={number === 1 ? stops : [entranceOf(isMirrored), ...stops]}
          isWalked={(leg) => stars.has(Math.max(1, (steps[0]?.number ?? 1) - 1) + leg)}
        />
        {steps.map((step, index) => (
          <StepLink
            key={step.number}
            step={step}
            stars={earned[index] ?? 0}
            isNext={step.number === next}
            spot={stops[index]}
          />
        ))}
        <div class="land-picture" style={end && placeAt(end)}>
          <Picture chapter={chapter} stars={stars} />
        </div>
      </div>
    </section>
  );
}

/** A chapter's picture, which a press shows large. */
function Picture({ chapter, stars }: { chapter: Chapter; stars: Stars }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { share, words } = progressOf(chapter, stars);
  const mosaic = <Mosaic land={landOf(chapter)} share={share} />;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {mosaic}
      </button>
      {isOpen && (
        <Sheet title={t(chapter.title)} onClose={() => setOpen(false)}>
          <figure class="land-prize">
            {mosaic}
            <figcaption>{words}</figcaption>
          </figure>
        </Sheet>
      )}
    </>
  );
}

/** A leg of the road turns gold once the step that it leaves is finished. */
function Road({ stops, isWalked }: { stops: readonly Spot[]; isWalked: (leg: number) => boolean }): VNode {
  return (
    <>
      {(["tall", "wide"] as const).map((shape) => {
        const legs = curvesThrough(stops.map((stop) => stop[shape]));
        return (
          <svg
            key={shape}
            class={`trail is-${shape}`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path class="trail-verge" d={legs.join("")} />
            <path class="trail-road" d={legs.join("")} />
            {legs.map((leg, index) => (
              <path key={leg} d={leg} class={isWalked(index) ? "trail-walked" : "trail-ahead"} />
            ))}
          </svg>
        );
      })}
    </>
  );
}

interface StepLinkProps {
  step: Step;
  stars: number;
  isNext: boolean;
  spot: Spot | undefined;
}

function StepLink({ step, stars, isNext, spot }: StepLinkProps): VNode {
  const { name, Icon } = KINDS[step.kind];
  return (
    <a
      class={stars > 0 ? "path-step is-finished" : "path-step"}
      style={spot && placeAt(spot)}
      href={stepHash(step.number)}
      title={taskOf(step)}
      aria-label={[
        t("Step {number}", { number: step.number }),
        t(name),
        ...(stars > 0 ? [sayStars(stars)] : []),
      ].join(", ")}
      aria-current={isNext ? "step" : undefined}
    >
      {step.number}
      {Icon && <Icon class="path-kind" aria-hidden="true" />}
      {stars > 0 && <StarRow stars={stars} />}
    </a>
  );
}
