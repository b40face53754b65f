import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { challengeHash } from "../../../breakout/gauntlet/link.ts";
import { CAMPAIGN } from "../../../breakout/levels/campaign/index.ts";
import { fingerprintOf } from "../../../breakout/levels/level.ts";
import { hashOf } from "../../../core/routes.ts";
import { plural } from "../../../core/text.ts";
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
import { BACK_TO_GAME, playHash, sharedLevelHash } from "../parts/links.ts";
import { Build, holdingsOf } from "../parts/upgrades.tsx";
import { forgetResult, leaveReplay } from "../parts/way-back.ts";
import { CAMPAIGN_ID } from "../saved/records.stored.ts";

interface WatchedFieldProps {
  replay: Replay;
  field: FieldModel;
  recording: Recording;
  back: Destination;
}

export function openReplay(route: Route, services: Services): VNode {
  const back = { ...BACK_TO_GAME, hash: BACK_TO_GAME.hash + (route.query.get("from") ?? "") };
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

/** What was played, and where to play it. */
function gameOf({ mode, setup }: FieldRun, { result }: Recording): { name: string; hash: string } {
  if (mode === "classic") return { name: "Classic", hash: hashOf("breakout/classic") };
  if (mode === "level") {
    const index = CAMPAIGN.findIndex((level) => fingerprintOf(level) === fingerprintOf(setup.level));
    const hash = index < 0 ? sharedLevelHash(setup.level) : playHash("play", CAMPAIGN_ID, index);
    return { name: setup.level.title || "a level", hash };
  }
  const hash = challengeHash({ setup, beat: Number(result.score) });
  return { name: setup.day ? `the daily of ${setup.day}` : "a gauntlet", hash };
}

function WatchedField({ field, ...props }: WatchedFieldProps): VNode {
  const { replay } = props;
  const { run, shown } = field;
  const ending = shown.ending.value;
  useLayoutEffect(() => leaveReplay, []);
  const { name, hash } = useMemo(() => gameOf(run, props.recording), [replay]);
  const isUnranked = run.mode === "level" && run.setup.lives === "unlimited";
  const verdict =
    replay.status.value === "ended"
      ? `${ending ? ENDINGS[ending].asSeen : "The recording ends"}: ${plural(shown.score.value, "point")}.`
      : "";

  return (
    <ReplayScreen
      {...props}
      title={`Replay of ${name}`}
      verdict={verdict}
      help={run.mode !== "classic" ? <Legend /> : <p>This run is played again from its recorded inputs.</p>}
      stats={
        <>
          <Stat label={isUnranked ? "Unranked" : "Score"}>
            <Score field={field} />
          </Stat>
          {run.mode === "level" && <Stat label="Misses">{shown.misses}</Stat>}
          {run.mode === "gauntlet" && <Stat label="Level">{shown.stage.value + 1}</Stat>}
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
