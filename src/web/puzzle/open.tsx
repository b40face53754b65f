import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { readDay } from "../../core/daily.ts";
import { hashOf } from "../../core/routes.ts";
import { hasBegun, type PlayedGame } from "../../puzzle/play/game.ts";
import { wasLeftOpen } from "../platform/back.ts";
import { route as currentRoute, type Route, replaceHash } from "../platform/router.ts";
import type { Services } from "../platform/services.ts";
import { readBoardLink } from "./game/links.ts";
import { PuzzleModel } from "./game/model.ts";
import type { Reviewed } from "./review/last-review.ts";
import { PuzzleScreen } from "./screen/screen.tsx";

export async function open(route: Route, services: Services): Promise<VNode> {
  // The whole link is checked before anything is changed.
  const followLink = await readLink(route, services);
  const model = await PuzzleModel.open(services);
  const toReview = (await followLink?.(model)) ?? (await reviewLeftOpen(services));
  if (followLink) forgetLinkOncePlayed(route, model);
  return <PuzzleScreen model={model} firstSheet={toReview ? { kind: "review", ...toReview } : undefined} />;
}

/** Back from a drill, or a reload, comes back to the review. */
async function reviewLeftOpen(services: Services): Promise<Reviewed | undefined> {
  const last = wasLeftOpen() ? (await import("./review/last-review.ts")).lastReview(services) : undefined;
  return last?.isOpen ? last : undefined;
}

/** It may give a game to review first. */
type LinkAction = (model: PuzzleModel) => PlayedGame | undefined | Promise<void>;

async function readLink(route: Route, { clock }: Services): Promise<LinkAction | undefined> {
  const [, page] = route.path;
  if (page === "daily") {
    const day = readDay(route.query.get("day"), clock.today());
    return (model) => model.playDaily(day);
  }
  if (page === "replay") return (await import("./challenge/challenge.ts")).readChallenge(route);
  return route.query.toString() ? readBoardLink(route.query) : undefined;
}

/** Until the player acts, only the link holds the game. After that, a reload must resume it, not start it again. */
function forgetLinkOncePlayed(route: Route, model: PuzzleModel): void {
  const { deal } = model.game.attempt;
  effect(function (this: { dispose(): void }) {
    const { game } = model;
    if (game.attempt.deal === deal && !hasBegun(game) && game.ranking !== "helped") return;
    if (currentRoute.peek() === route) replaceHash(hashOf("puzzle"));
    this.dispose();
  });
}
