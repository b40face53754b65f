import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { challengeHash } from "../../../breakout/gauntlet/link.ts";
import { CAMPAIGN } from "../../../breakout/levels/campaign/index.ts";
import { fingerprintOf } from "../../../breakout/levels/level.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { readBreakoutRun, replayBreakout } from "../../../replay/breakout.ts";
import { expectTrue, type Recording } from "../../../replay/recording.ts";
import { type Destination, goTo, type Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { Replay } from "../../simulation/replay.ts";
import { ReplayScreen } from "../../simulation/replay-screen.tsx";
import { recordingOf } from "../../ui/recordings.ts";
import { Stat } from "../../ui/stats.tsx";
import { Field, Score } from "../field/field.tsx";
import { FieldModel } from "../field/model.ts";
import { ENDINGS, type FieldRun, startFieldRun } from "../field/run.ts";
import { Legend } from "../parts/legend.tsx";
import { backTo, playHash, sharedLevelHash } from "../parts/links.ts";
import { Build, holdingsOf } from "../parts/upgrades.tsx";
import { forgetResult, leaveReplay } from "../parts/way-back.ts";
import { CAMPAIGN_ID } from "../saved/records.stored.ts";
import { runTitle } from "./title.ts";

interface WatchedFieldProps {
  replay: Replay;
  field: FieldModel;
  recording: Recording;
  back: Destination;
}

export function openReplay(route: Route, services: Services): VNode {
  const back = backTo(hashOf("breakout") + (route.query.get("from") ?? ""));
  return watch(recordingOf(route), back, services);
}

/** A false recording is refused, not shown. */
export function watch(recording: Recording, back: Destination, { sound, clock }: Services): VNode {
  expectTrue(recording, replayBreakout(recording));
  const recorded = readBreakoutRun(recording);
  const field = new FieldModel(startFieldRun({ ...recorded, inputs: [] }), sound);
  const replay = new Replay(field, recorded.inputs, clock);
  return <WatchedField replay={replay} field={field} recording={recording} back={back} />;
}

/** Where to play what was played. */
function gameHash({ mode, setup }: FieldRun, { result }: Recording): string {
  if (mode === "classic") return hashOf("breakout/classic");
  if (mode === "level") {
    const index = CAMPAIGN.findIndex((level) => fingerprintOf(level) === fingerprintOf(setup.level));
    return index < 0 ? sharedLevelHash(setup.level) : playHash("play", CAMPAIGN_ID, index);
  }
  return challengeHash({ setup, beat: Number(result.score) });
}

function WatchedField({ field, ...props }: WatchedFieldProps): VNode {
  const { replay } = props;
  const { run, shown } = field;
  const ending = shown.ending.value;
  useLayoutEffect(() => leaveReplay, []);
  const hash = useMemo(() => gameHash(run, props.recording), [replay]);
  const isUnranked = run.mode === "level" && run.setup.lives === "unlimited";
  const verdict =
    replay.status.value === "ended"
      ? `${ending ? t(ENDINGS[ending].asSeen) : t("The recording ends.")} ${t("{count, plural, one {# point.} other {# points.}}", { count: shown.score.value })}`
      : "";

  return (
    <ReplayScreen
      {...props}
      title={t("Replay: {title}", { title: runTitle(run) ?? t("Untitled") })}
      verdict={verdict}
      help={
        run.mode !== "classic" ? <Legend /> : <p>{t("This run is played again from its recorded inputs.")}</p>
      }
      stats={
        <>
          <Stat label={isUnranked ? t("Unranked") : t("Score")}>
            <Score field={field} />
          </Stat>
          {run.mode === "level" && <Stat label={t("Misses")}>{shown.misses}</Stat>}
          {run.mode === "gauntlet" && <Stat label={t("Level")}>{shown.stage.value + 1}</Stat>}
        </>
      }
      details={run.mode === "gauntlet" && <Build holdings={holdingsOf(run.state)} />}
      onPlay={() => {
        forgetResult();
        goTo(hash);
      }}
    >
      <Field field={field} loop={replay.loop}>
        {verdict && (
          <div class="field-message">
            <p>
              <strong>{verdict}</strong>
            </p>
          </div>
        )}
      </Field>
    </ReplayScreen>
  );
}
