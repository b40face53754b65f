import "./star-row.css";
import { Star } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { MOST_STARS } from "../../../puzzle/path/stars.ts";

/** It takes its size from the text around it. */
export function StarRow({ stars }: { stars: number }): VNode {
  return (
    <span class="star-row" role="img" aria-label={sayStars(stars)}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <Star key={star} size="1em" class={star < stars ? "is-earned" : undefined} aria-hidden="true" />
      ))}
    </span>
  );
}

export function sayStars(stars: number): string {
  return t("{stars} of {most, plural, one {# star} other {# stars}}", { stars, most: MOST_STARS });
}
