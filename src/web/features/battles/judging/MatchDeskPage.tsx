import { useState } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { ARENA_TOPIC, otherSide } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { battlePath, TOURNAMENTS_PATH } from "../../../lib/paths.ts";
import { useFreshness } from "../../../lib/push.ts";
import { useTitle } from "../../../lib/title.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState, Loaded, ShowMore, Skeleton } from "../../../ui/States.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { SignedInOnly } from "../../accounts/index.ts";
import { DeskPlayer, QueueBar, useDeskKeys, useQueue } from "../../desk/index.ts";
import { drawSide } from "../hearing/turns.ts";
import { nameOf } from "../names.ts";
import { useLiveBattle } from "../queries.ts";
import { entryOn } from "../sides.ts";
import { PickForm, SideChoice } from "./PickForm.tsx";

function Match({ listed, onPicked }: { listed: Battle; onPicked(): void }) {
  const { data: battle = listed } = useLiveBattle(listed.id, listed);
  // So that no side is always heard first.
  const [side, setSide] = useState(drawSide);
  useDeskKeys({ s: () => setSide(otherSide(side)) });
  const entry = entryOn(battle, side);
  const hasClips = !battle.onStage && !battle.streamed;
  return (
    <div className={hasClips ? "grid gap-4 lg:grid-cols-2 lg:gap-8" : "max-w-xl"}>
      {hasClips && (
        <DeskPlayer
          clip={clipOf(battle, entry)}
          next={clipOf(battle, entryOn(battle, otherSide(side)))}
          label={entry ? nameOf(battle, entry) : ""}
          className="h-[40dvh] lg:h-[70dvh]"
        >
          {t("The clips are sealed until voting opens.")}
        </DeskPlayer>
      )}
      <div className="flex min-w-0 flex-col gap-3">
        <div className="flex items-baseline justify-between gap-3">
          <Link
            to={battlePath(battle)}
            className="min-w-0 text-lg font-extrabold underline-offset-2 wrap-anywhere hover:underline"
          >
            <bdi>{battle.title}</bdi>
          </Link>
          {battle.isActive && battle.endTime && !battle.onStage && (
            <Countdown until={battle.endTime} className="font-bold tabular-nums" />
          )}
        </div>
        {(hasClips || battle.criteria.length > 0) && (
          <SideChoice battle={battle} side={side} onChange={setSide} />
        )}
        <PickForm battle={battle} side={side} onPicked={onPicked} />
        <p className="text-sm text-muted max-lg:hidden">
          {t("Keys: S switches entrant, digits score, Space pauses, N and P move.")}
        </p>
      </div>
    </div>
  );
}

function Queue({ battles }: { battles: Battle[] }) {
  const queue = useQueue(battles, () => true);
  return (
    <>
      <QueueBar queue={queue}>{t("waiting for your pick")}</QueueBar>
      {queue.current && <Match key={queue.current.id} listed={queue.current} onPicked={queue.advance} />}
    </>
  );
}

function Desk() {
  const waiting = usePagedList("GET /api/me/judging", {}, { pageSize: 100 });
  useFreshness(ARENA_TOPIC);
  const empty = (
    <EmptyState
      as="h2"
      sticker="trophy"
      title={t("Nothing waits for you")}
      text={t("Matches that you are named to judge appear here.")}
    >
      <ButtonLink to={TOURNAMENTS_PATH}>{t("See all tournaments")}</ButtonLink>
    </EmptyState>
  );
  return (
    <div className="page flex flex-col gap-4 py-4 lg:py-7">
      <h1 className="display text-d2">{t("Judge's desk")}</h1>
      <Loaded query={waiting} skeleton={<Skeleton className="h-96 rounded-card" />} empty={empty}>
        {(battles) => <Queue battles={battles} />}
      </Loaded>
      <ShowMore list={waiting} />
    </div>
  );
}

export function MatchDeskPage() {
  useTitle(t("Judge's desk"));
  return (
    <SignedInOnly
      sticker="trophy"
      title={t("Judge's desk")}
      text={t("Sign in to see the matches that wait for your pick.")}
    >
      <Desk />
    </SignedInOnly>
  );
}
