import "./lesson.css";
import { ArrowLeft, ArrowRight, Volume2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { beatMsOf, cueOfLanding } from "../../../breakout/assist/cues.ts";
import { type Cue, type CueKind, cueOf } from "../../../core/cue.ts";
import { type Message, msg, t } from "../../../core/words.ts";
import { useServices } from "../../platform/services.ts";
import { playCue } from "../../platform/voices.ts";
import { Button } from "../button.tsx";
import { Sheet } from "../sheet.tsx";

/** Cues in turn, each with the time until the next. */
type Phrase = readonly (readonly [cue: Cue, waitMs: number])[];
type Examples = readonly (readonly [words: Message, phrase: Phrase])[];

const PADDLE = { x: 0, width: 96 };
const STEP = 60;
/** Where the ball lands in each round of the practice. */
const PLACES = [-180, 120, -60, 240];

function ballAt(x: number, ticks = 120): Phrase[number] {
  const cue = cueOfLanding({ x, ticks }, PADDLE);
  return [cue, beatMsOf(cue)];
}
const thrice = (x: number): Phrase => [ballAt(x), ballAt(x), ballAt(x)];
const across = (kind: CueKind): Phrase => [-1, 1].map((side) => [cueOf(kind, side, 0.6), 450]);
const nearing = (kind: CueKind, pitch: number): Phrase =>
  [0.8, 0.6, 0.4, 0.2].map((side) => [cueOf(kind, side, pitch), 250]);

const BALL: Examples = [
  [msg("A buzz: go left."), thrice(-200)],
  [msg("A pip: go right."), thrice(200)],
  [msg("They quicken as you get near."), [240, 210, 180, 150, 120, 90, 70, 50, 40].map((x) => ballAt(x))],
  [msg("A chord: you are under the ball."), thrice(0)],
  [
    msg("The higher the note, the sooner it lands."),
    [240, 200, 160, 120, 80, 40, 0].map((ticks) => ballAt(0, ticks)),
  ],
];

const FIELD: Examples = [
  [msg("A good bonus"), across("good")],
  [msg("A bad bonus"), across("bad")],
  [msg("A wall"), across("wall")],
  [msg("A plain brick"), across("brick")],
  [msg("A tough brick"), across("tough")],
  [msg("A brick that will not break"), across("solid")],
  [msg("A brick that explodes"), across("blast")],
  [msg("A brick that heals or grows"), across("living")],
];

const RUNNER: Examples = [
  [
    msg("A buzz: swap lanes. High is the top lane, and low the bottom."),
    [...nearing("danger", 1), ...nearing("danger", 0)],
  ],
  [msg("A soft pip: the obstacle is in the other lane."), nearing("obstacle", 0)],
  [msg("A hiss: you are passing one, so wait."), [0, 0, 0].map(() => [cueOf("beside", 0, 0), 250])],
  [msg("A chime: a coin, high or low."), [...nearing("coin", 1), ...nearing("coin", 0)]],
];

/** Gives what plays a phrase, in place of the one before. */
function usePhrases(): (phrase: Phrase) => void {
  const { sound, clock } = useServices();
  const cancel = useRef<() => void>(undefined);
  useLayoutEffect(() => () => cancel.current?.(), []);
  return function play([first, ...rest]) {
    cancel.current?.();
    if (!first) return;
    playCue(sound, first[0]);
    cancel.current = clock.after(first[1], () => play(rest));
  };
}

/** Each sound is a button that is named for what it means, so that a screen reader never talks over it. */
export function Lesson({ onClose }: { onClose: () => void }): VNode {
  const play = usePhrases();
  const list = (examples: Examples): VNode => (
    <div class="lesson-sounds">
      {examples.map(([words, phrase]) => (
        <Button key={t(words)} label={t(words)} icon={Volume2} onPress={() => play(phrase)} />
      ))}
    </div>
  );
  return (
    <Sheet title={t("Learn the sounds")} onClose={onClose}>
      <p class="soft">{t("Press each one to hear it. Headphones help, but one ear is enough.")}</p>
      <h3>{t("Breakout's ball")}</h3>
      {list(BALL)}
      <Practice play={play} />
      <h3>{t("Around the field")}</h3>
      {list(FIELD)}
      <h3>{t("The runner")}</h3>
      {list(RUNNER)}
    </Sheet>
  );
}

function Practice({ play }: { play: (phrase: Phrase) => void }): VNode {
  const [{ round, x }, setPlace] = useState({ round: 0, x: PLACES[0] ?? 0 });
  const move = (way: number): void => {
    const next =
      x === 0
        ? { round: round + 1, x: PLACES[(round + 1) % PLACES.length] ?? 0 }
        : { round, x: x - way * STEP };
    setPlace(next);
    play(thrice(next.x));
  };
  return (
    <>
      <p role="status">
        {x === 0
          ? t("You are under it. Move again for another ball.")
          : t("Now move until you hear the chord.")}
      </p>
      <div class="button-row fills" dir="ltr">
        <Button label={t("Move left")} icon={ArrowLeft} onPress={() => move(-1)} />
        <Button label={t("Move right")} icon={ArrowRight} onPress={() => move(1)} />
      </div>
    </>
  );
}
