import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { hasEnded, isBeforeStart, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { battlePath } from "../../../lib/paths.ts";
import { useTitle } from "../../../lib/title.ts";
import { Avatar } from "../../../ui/Person.tsx";
import { SiteBrand } from "../../../ui/SiteBrand.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { nameOn } from "../names.ts";
import { SideIcon } from "../parts/Split.tsx";
import { entryOn, SIDE_LOOKS } from "../sides.ts";
import { DisplayedBattle } from "./DisplayedBattle.tsx";
import { Invitation } from "./Invitation.tsx";
import { Clock, CrowdBar, captionOf, hasWon, JudgePicks, Score } from "./parts.tsx";

function Corner({ battle, side }: { battle: Battle; side: Side }) {
  const { icon: Icon, solid, slashed } = SIDE_LOOKS[side];
  const entry = entryOn(battle, side);
  return (
    <div
      className={clsx(
        "flex min-w-0 flex-1 flex-col items-center justify-center gap-4 rounded-hero px-4 py-8 text-d1 md:text-d5",
        solid,
        slashed,
      )}
    >
      <div className="relative">
        {entry ? (
          <Avatar person={entry} className="size-20! text-d3! ring-4 ring-white md:size-36!" />
        ) : (
          <Icon className="fill-current" />
        )}
        {entry && (
          <SideIcon
            side={side}
            className="absolute bottom-0 -left-2 text-base ring-2 ring-white md:text-d1"
          />
        )}
        {hasWon(battle, side) && (
          <Sticker name="trophy" className="absolute -right-5 -bottom-2 w-1/2 rotate-12 animate-rise" />
        )}
      </div>
      <p
        dir="auto"
        className="display line-clamp-2 max-w-full px-1.5 text-center text-d1 wrap-anywhere md:px-6 md:text-d3"
      >
        {nameOn(battle, side) ?? t("Open spot")}
      </p>
      <Score battle={battle} side={side} className="max-md:text-d3" />
    </div>
  );
}

function inviteText({ isActive, status }: Battle): string {
  if (isActive) return t("Scan to vote");
  if (status === "cancelled") return t("Scan for details");
  return isBeforeStart(status) ? t("Scan to get ready") : t("Scan for the result");
}

/** Both sides and how they stand. `children` take the caption's place. */
export function Matchup({ battle, children }: { battle: Battle; children?: ReactNode }) {
  return (
    <div className="flex w-full min-w-0 flex-1 flex-col gap-5">
      <div className="flex flex-1 md:*:first:-me-10">
        <Corner battle={battle} side="left" />
        <Corner battle={battle} side="right" />
      </div>
      <CrowdBar battle={battle} className="h-5" />
      <JudgePicks battle={battle} className="text-d1" />
      <p className="display text-balance text-center text-d1 wrap-anywhere md:text-d2">
        {children || captionOf(battle)}
      </p>
    </div>
  );
}

function Screen({ battle }: { battle: Battle }) {
  useTitle(t("Big screen: {title}", { title: battle.title }));
  const hasRoom = battle.voters === "room" && !hasEnded(battle.status);
  return (
    <>
      <header className="flex items-center justify-between gap-6">
        <hgroup className="flex min-w-0 flex-col gap-1">
          <SiteBrand className="text-xl text-muted" />
          <h1 className="display min-w-0 text-d2 wrap-anywhere md:text-d3">
            <bdi>{battle.title}</bdi>
          </h1>
        </hgroup>
        <Clock battle={battle} className="text-d2 md:text-d4" />
      </header>
      <div className="flex flex-1 gap-8 max-lg:flex-col max-lg:items-center">
        <Matchup battle={battle} />
        <Invitation
          heading={inviteText(battle)}
          path={battlePath(battle)}
          label={t("QR code for the battle's page")}
          room={hasRoom ? { call: "GET /api/battles/:id/room-code", id: battle.id } : undefined}
        />
      </div>
    </>
  );
}

/** For a projector or a television. Everything scales with the screen. */
export function ScreenFrame({ children }: { children: ReactNode }) {
  return (
    <main className="stage flex min-h-dvh flex-col gap-6 p-4 md:p-10 [html:has(&)]:text-[length:max(14px,min(1.25vw,2vh))]">
      {children}
    </main>
  );
}

export function ScreenPage() {
  return (
    <ScreenFrame>
      <DisplayedBattle>{(battle) => <Screen battle={battle} />}</DisplayedBattle>
    </ScreenFrame>
  );
}
