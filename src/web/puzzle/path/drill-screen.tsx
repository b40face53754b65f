import { ArrowRight, Play, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { type Message, msg, t } from "../../../core/words.ts";
import { applySlides } from "../../../puzzle/board/moves.ts";
import { countTileMoves } from "../../../puzzle/board/slide.ts";
import { DRILL_IDS, DRILLS, MOST_RECENT, type Verdict } from "../../../puzzle/path/drills.ts";
import type { Grade } from "../../../puzzle/stages/grades.ts";
import { goTo } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { sentences } from "../board/narrator.ts";
import type { DrillModel } from "./drill-model.ts";
import { ExerciseScreen } from "./exercise-screen.tsx";

const GRADE_NAMES: Readonly<Record<Grade, Message>> = {
  great: msg("Great"),
  good: msg("Good"),
  long: msg("One to practise"),
};

export function DrillScreen({ model }: { model: DrillModel }): VNode {
  useLayoutEffect(() => () => model.stopShowing(), [model]);
  const [verdict, replay] = [model.verdict.value, model.replay.value];
  const intro = model.isRepeat ? t("This one gave you trouble before.") : t("Take as few moves as you can.");

  return (
    <ExerciseScreen
      play={model}
      title={t("Drills")}
      task={verdict ? `${t(GRADE_NAMES[verdict.grade])}.` : t(DRILLS[model.id].task)}
      words={verdict ? explain(verdict, model) : intro}
      grade={verdict?.grade}
      shown={replay && applySlides(model.exercise.deal, replay.moves.slice(0, replay.index.value))}
      onNext={verdict && (() => model.next())}
      help={<Help />}
      score={<Recent grades={model.record.value.recent} />}
      chooser={
        <Segments
          label={t("noun|Drill")}
          options={DRILL_IDS.map((id) => [id, t(DRILLS[id].name)] as const)}
          value={model.id}
          onChange={(id) => goTo(hashOf("puzzle/drills", { drill: id }))}
        />
      }
      actions={
        <>
          {verdict && <Button label={t("Shortest")} icon={Play} onPress={() => model.showShortest()} />}
          <Button
            label={verdict ? t("Next") : t("Skip")}
            icon={verdict ? ArrowRight : Shuffle}
            look={verdict ? "primary" : "plain"}
            onPress={() => model.next()}
          />
        </>
      }
    />
  );
}

function explain({ shortest }: Verdict, { movesMade, moves, wasHelped, willComeBack }: DrillModel): string {
  const fewest = countTileMoves(shortest);

  return sentences(
    wasHelped
      ? t("You took {moves, plural, one {# move} other {# moves}} with hints.", { moves: movesMade })
      : t("You took {moves, plural, one {# move} other {# moves}}.", { moves: movesMade }),
    movesMade > moves.value && t("Moves taken back count too."),
    movesMade > fewest ? t("The shortest way is {moves}.", { moves: fewest }) : t("There is no shorter way."),
    willComeBack && t("It will come back."),
  );
}

function Recent({ grades }: { grades: readonly Grade[] }): VNode {
  return (
    <p
      class="drill-recent"
      role="img"
      aria-label={
        grades.length > 0
          ? t("Latest tries: {grades}", { grades: grades.map((grade) => t(GRADE_NAMES[grade])).join(", ") })
          : t("Latest tries: none")
      }
    >
      {Array.from({ length: MOST_RECENT }, (_, index) => (
        <i key={index} data-grade={grades[index]} />
      ))}
    </p>
  );
}

function Help(): VNode {
  return (
    <>
      <p>{t("A drill deals one stage of a solve, again and again. Grey tiles can end up anywhere.")}</p>
      <p>
        {t(
          "Each try is graded against the shortest way, which Shortest then plays for you. A case that went badly, or needed hints, comes back until you have done it well three times. The bars show your latest tries: the taller, the better.",
        )}
      </p>
    </>
  );
}
