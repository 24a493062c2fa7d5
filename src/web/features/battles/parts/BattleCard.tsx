import { clsx } from "clsx";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { CUSTOM_ARENA } from "../../../../contract/arenas.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { formatCompact, formatTimeLeft, formatTimeUntil } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { useNow } from "../../../lib/site-clock.ts";
import { ClipPlayer } from "../../../player/ClipPlayer.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { SlashPair } from "../../../ui/SlashPair.tsx";
import { entryOn } from "../sides.ts";
import { SeatArt } from "./SeatArt.tsx";
import { Standing } from "./Split.tsx";
import { StatusBadge } from "./StatusBadge.tsx";

/** Where a picture of a battle leads: its arena's page, showing it. */
export function pathInArena(battle: Battle): string {
  return battle.arena === CUSTOM_ARENA ? battlePath(battle) : `/battle/${battle.arena}?battle=${battle.id}`;
}

interface ThumbProps {
  battle: Battle;
  /** Given, the clips themselves show, muted. Otherwise their posters do. */
  playing?: boolean;
}

function Poster({ battle, side, playing }: ThumbProps & { side: Side }) {
  const entry = entryOn(battle, side);
  const clip = clipOf(battle, entry);
  if (!entry?.posterUrl) return <SeatArt battle={battle} entry={entry} />;
  if (playing !== undefined && clip?.url)
    return (
      <ClipPlayer
        key={clip.id}
        clip={clip}
        label={t("Clip by {name}", { name: entry.displayName })}
        playing={playing}
        crop
      />
    );
  return <img src={entry.posterUrl} alt="" loading="lazy" className="size-full object-cover" />;
}

export function BattleThumb({
  className,
  children,
  ...thumb
}: ThumbProps & { className: string; children?: ReactNode }) {
  return (
    <SlashPair
      // An upright clip is cropped a little above its middle, where faces and titles are.
      className={clsx("**:object-[50%_40%]", className)}
      left={<Poster side="left" {...thumb} />}
      right={<Poster side="right" {...thumb} />}
    >
      {children}
    </SlashPair>
  );
}

export function TimeLeft({ battle }: { battle: Battle }) {
  const now = useNow(30_000);
  const { liveAt, endTime, startsAt, entries, outcome, cancelReason } = battle;
  if (endTime && (liveAt || outcome || cancelReason)) return formatTimeLeft(endTime, now);
  if (startsAt) return t("Starts {when}", { when: formatTimeUntil(startsAt, now) });
  if (battle.answer) return t("Lapses {when}", { when: formatTimeUntil(battle.answer.lapsesAt, now) });
  if (entries.length < 2) return t("Rival wanted");
  if (battle.onStage) return t("On stage");
  return battle.streamed ? t("Getting on air") : t("Clips processing");
}

/** `children` go at its foot, for buttons. */
export function BattleCard({
  battle,
  className,
  children,
}: {
  battle: Battle;
  className?: string;
  children?: ReactNode;
}) {
  return (
    <article className={clsx("flex min-w-0 flex-col gap-2", className)}>
      <Link to={pathInArena(battle)} className="group flex flex-col gap-2.5 rounded-thumb">
        <BattleThumb
          battle={battle}
          className="aspect-[16/10] rounded-thumb transition group-hover:brightness-110"
        >
          <div className="absolute inset-x-2 bottom-2 flex items-center gap-1.5">
            <StatusBadge battle={battle} overClip />
            {battle.liveViewers > 0 && (
              <Badge tone="scrim">
                <Eye />{" "}
                {rich("{viewers} <unseen>watching</unseen>", {
                  viewers: formatCompact(battle.liveViewers),
                  unseen: <span className="sr-only" />,
                })}
              </Badge>
            )}
            <span className="ms-auto flex">
              <Badge tone="scrim">
                <TimeLeft battle={battle} />
              </Badge>
            </span>
          </div>
        </BattleThumb>
        <h3 dir="auto" className="truncate text-lg font-extrabold group-hover:underline">
          {battle.title}
        </h3>
      </Link>
      <Standing battle={battle} />
      {children}
    </article>
  );
}
