import { ArrowRight, Play, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { plural } from "../../../core/text.ts";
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
import { t } from "../../../core/words.ts";

const CHOICES = DRILL_IDS.map((id) => [id, DRILLS[id].name] as const);
const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  great: "Great",
  good: "Good",
  long: "One to practise",
};

export function DrillScreen({ model }: { model: DrillModel }): VNode {
  useLayoutEffect(() => () => model.stopShowing(), [model]);
  const [verdict, replay] = [model.verdict.value, model.replay.value];
  const intro = model.isRepeat ? "This one gave you trouble before." : "Take as few moves as you can.";

  return (
    <ExerciseScreen
      play={model}
      title={t("Drills")}
      task={verdict ? `${GRADE_NAMES[verdict.grade]}.` : DRILLS[model.id].task}
      words={verdict ? explain(verdict, model) : intro}
      grade={verdict?.grade}
      shown={replay && applySlides(model.exercise.deal, replay.moves.slice(0, replay.index.value))}
      onNext={verdict && (() => model.next())}
      help={<Help />}
      score={<Recent grades={model.record.value.recent} />}
      chooser={
        <Segments
          label={t("Drill")}
          options={CHOICES}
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
  const taken = plural(movesMade, "move");
  return sentences(
    wasHelped ? `You took ${taken} with hints.` : `You took ${taken}.`,
    movesMade > moves.value && "Moves taken back count too.",
    movesMade > fewest ? `The shortest way is ${fewest}.` : "There is no shorter way.",
    willComeBack && "It will come back.",
  );
}

function Recent({ grades }: { grades: readonly Grade[] }): VNode {
  return (
    <p
      class="drill-recent"
      role="img"
      aria-label={`Latest tries: ${grades.map((grade) => GRADE_NAMES[grade]).join(", ") || "none"}`}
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
      <p>{t("Each try is graded against the shortest way, which Shortest then plays for you. A case that went badly, or needed hints, comes back until you have done it well three times. The bars show your latest tries: the taller, the better.")}</p>
    </>
  );
}
