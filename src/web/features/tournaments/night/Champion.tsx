import type { ReactNode } from "react";
import type { Person } from "../../../../contract/api/accounts.ts";
import { t } from "../../../../contract/words.ts";
import { useReducedMotion } from "../../../lib/media-query.ts";
import { Avatar } from "../../../ui/Person.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";

const STICKERS = ["party-popper", "sparkles", "glowing-star", "fire", "balloon"];
/** Steps that share no factor with their range scatter the pieces evenly. */
const CONFETTI = Array.from({ length: 30 }, (_, index) => ({
  name: STICKERS[index % STICKERS.length] ?? "sparkles",
  style: {
    left: `${(index * 37) % 94}%`,
    top: `${30 + ((index * 23) % 61)}%`,
    animationDelay: `${-index * 170}ms`,
    animationDuration: `${3 + (index % 3)}s`,
    animationIterationCount: "infinite",
  },
}));

export function Champion({ winner, children }: { winner: Person; children?: ReactNode }) {
  const isStill = useReducedMotion();
  return (
    <section className="@container relative isolate flex flex-1 flex-col items-center justify-center gap-4 overflow-hidden rounded-hero bg-radial from-heart/70 to-ink to-75% px-4 py-8 text-center text-white">
      {!isStill &&
        CONFETTI.map(({ name, style }) => (
          <span key={style.left} style={style} className="absolute -z-10 w-[max(2rem,4cqw)] animate-float">
            <Sticker name={name} bare className="w-full" />
          </span>
        ))}
      <div className="relative mt-10 animate-rise">
        <Avatar person={winner} className="size-32! text-d3! ring-8 ring-fire @2xl:size-52! @2xl:text-d4!" />
        <Sticker name="crown" className="absolute -top-1/3 left-1/5 w-3/5 -rotate-6" />
        <Sticker name="trophy" className="absolute -right-1/4 bottom-0 w-1/2 rotate-12" />
      </div>
      <h2 className="display max-w-full animate-rise wrap-anywhere">
        <span className="block text-d2 text-fire @2xl:text-d3">{t("Champion")}</span>{" "}
        <bdi className="block px-2 text-d3 @2xl:text-d5">{winner.displayName}</bdi>
      </h2>
      {children}
    </section>
  );
}
