import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ArrowRight, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { Arena } from "../../../contract/api/arenas.ts";
import { type ArenaId, CUSTOM_ARENA } from "../../../contract/arenas.ts";
import { clipOf } from "../../../contract/battle-clips.ts";
import { t } from "../../../contract/words.ts";
import { ArenaArt } from "../../features/arenas/index.ts";
import { useReducedMotion } from "../../lib/media-query.ts";
import { arenaPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ClipPlayer } from "../../player/ClipPlayer.tsx";

export const liveBattleIn = (arena: ArenaId | undefined) =>
  apiQuery("GET /api/battles", { query: { arena, status: "live", limit: 1 } });

function Sample({ arena }: { arena: ArenaId }) {
  const battle = useQuery(liveBattleIn(arena)).data?.[0];
  const clip = battle && clipOf(battle, battle.entries[0]);
  if (!clip?.url) return null;
  return (
    <div aria-hidden className="absolute inset-0 animate-appear **:object-[50%_58%]">
      <ClipPlayer clip={clip} label={t("Sample clip")} playing crop />
    </div>
  );
}

export function ArenaCard({ arena }: { arena: Arena }) {
  const { slug, name, description, look, imageUrl } = arena;
  const [isPointedAt, setPointedAt] = useState(false);
  const reducedMotion = useReducedMotion();
  const isCustom = slug === CUSTOM_ARENA && !imageUrl;
  return (
    <Link
      to={arenaPath(slug)}
      onPointerEnter={({ pointerType }) => setPointedAt(pointerType === "mouse")}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setPointedAt(true)}
      onBlur={() => setPointedAt(false)}
      className={clsx(
        "group flex min-w-0 flex-col overflow-hidden rounded-thumb transition hover:-translate-y-0.5",
        isCustom ? "bg-surface" : "text-white",
      )}
    >
      <div className="relative grid h-31 place-items-center">
        {isCustom ? (
          <span className="grid size-14 place-items-center rounded-full bg-fore text-xl text-back">
            <Plus />
          </span>
        ) : (
          <ArenaArt arena={arena} className="size-full" />
        )}
        {isPointedAt && !isCustom && !reducedMotion && <Sample arena={slug} />}
      </div>
      <div
        style={isCustom ? undefined : { background: look.shade }}
        className="relative -mt-3.5 flex flex-1 flex-col gap-0.5 px-2.5 pt-4.5 pb-2.5 [clip-path:polygon(0_0.875rem,100%_0,100%_100%,0_100%)]"
      >
        <h3
          dir="auto"
          className={clsx(
            "display wrap-anywhere leading-5.5",
            name.length > 10 ? "text-xl xl:max-[88rem]:text-[1.0625rem]" : "text-d1",
          )}
        >
          {name}
        </h3>
        <p dir="auto" className="mb-1.5 text-xs wrap-anywhere">
          {description}
        </p>
        <span
          className={clsx(
            "mt-auto flex h-7.5 items-center justify-between rounded-full px-3 text-xs font-bold transition",
            isCustom
              ? "bg-back group-hover:bg-fore group-hover:text-back"
              : "bg-white/15 group-hover:bg-white group-hover:text-ink",
          )}
        >
          {t("Enter Arena")} <ArrowRight />
        </span>
      </div>
    </Link>
  );
}
