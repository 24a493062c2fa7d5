import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useTitle } from "../../../lib/title.ts";
import { SiteBrand } from "../../../ui/SiteBrand.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { nameOn } from "../names.ts";
import { SIDE_LOOKS } from "../sides.ts";
import { DisplayedBattle } from "./DisplayedBattle.tsx";
import { Clock, CrowdBar, captionOf, hasWon, JudgePicks, Score } from "./parts.tsx";

function Corner({ battle, side }: { battle: Battle; side: Side }) {
  const { icon: Icon, solid, slashed } = SIDE_LOOKS[side];
  return (
    <div
      className={clsx(
        "flex min-h-18 min-w-0 flex-1 items-center gap-x-3 px-4 py-2 text-d2 max-sm:flex-col",
        side === "right" && "sm:flex-row-reverse sm:text-end",
        solid,
        slashed,
      )}
    >
      {hasWon(battle, side) ? <Sticker name="trophy" className="w-9" /> : <Icon className="fill-current" />}
      <p dir="auto" className="display min-w-0 max-w-full flex-1 truncate px-1 max-sm:text-lg">
        {nameOn(battle, side) ?? t("Open spot")}
      </p>
      <Score battle={battle} side={side} className="px-1 sm:text-d3" />
    </div>
  );
}

/** `children` take the caption's place. */
export function Scoreboard({ battle, children }: { battle: Battle; children?: ReactNode }) {
  useTitle(t("Scoreboard: {title}", { title: battle.title }));
  return (
    <div className="stage mx-auto mt-auto w-full max-w-4xl animate-rise overflow-hidden rounded-thumb">
      <div className="flex gap-3">
        <Corner battle={battle} side="left" />
        <Clock battle={battle} className="text-d2" />
        <Corner battle={battle} side="right" />
      </div>
      <div className="flex flex-col gap-2 px-4 py-2.5">
        <CrowdBar battle={battle} className="h-2" />
        <JudgePicks battle={battle} className="text-base" />
        <div className="flex flex-wrap justify-between gap-x-6 text-lg">
          <h1 dir="auto" className="truncate font-extrabold">
            {battle.title}
          </h1>
          <p className="min-w-0 text-muted wrap-anywhere">{children || captionOf(battle)}</p>
        </div>
      </div>
    </div>
  );
}

/** A lower third on a transparent page, for a browser source in OBS. It scales with the source's width. */
export function OverlayFrame({ children }: { children: ReactNode }) {
  return (
    <main className="flex min-h-dvh p-3 sm:p-6 [body:has(&)]:bg-transparent [html:has(&)]:scheme-light! [html:has(&)]:text-[length:max(14px,1.25vw)]">
      {children}
    </main>
  );
}

export function ScoreboardPage() {
  return (
    <OverlayFrame>
      <DisplayedBattle>
        {(battle) => (
          <div className="mx-auto mt-auto flex w-full max-w-4xl flex-col gap-1.5">
            <SiteBrand className="stage self-start rounded-thumb px-3 py-1 text-lg" />
            <Scoreboard battle={battle} />
          </div>
        )}
      </DisplayedBattle>
    </OverlayFrame>
  );
}
