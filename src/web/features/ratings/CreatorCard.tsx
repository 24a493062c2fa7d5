import { clsx } from "clsx";
import { Swords } from "lucide-react";
import { Link } from "react-router";
import type { RatedCreator } from "../../../contract/api/ratings.ts";
import { t } from "../../../contract/words.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useMe } from "../accounts/index.ts";
import { useArenaOf } from "../arenas/index.ts";
import { recordText } from "./wording.ts";

/** In a narrow card the Challenge button shrinks to its icon. */
export function CreatorCard({ creator, rank }: { creator: RatedCreator; rank?: number }) {
  const arenaOf = useArenaOf();
  const { user, arena, rating, provisional } = creator;
  const me = useMe();
  const isFirst = rank === 1;
  const mayChallenge = me !== undefined && me?.id !== user.id && !user.isBot;
  return (
    <li className={clsx("@container rounded-thumb", isFirst ? "stage" : "bg-surface")}>
      <div className="flex h-full min-h-25 items-center gap-3 px-3.5 py-2 @md:min-h-22 @md:gap-4 @md:px-5">
        {rank && (
          <span className={clsx("display text-center @md:min-w-12", rank < 10 ? "text-d3" : "text-d2")}>
            {rank}
          </span>
        )}
        <div className="relative">
          <Avatar person={user} size={52} />
          {isFirst && <Sticker name="crown" bare className="absolute -top-3.5 -left-2 w-8 -rotate-20" />}
        </div>
        <div className="flex min-w-0 flex-1 gap-x-4 gap-y-1 text-sm text-muted @max-md:flex-col @md:items-center">
          <div className="min-w-0 flex-1">
            <Link
              to={`/profile/${user.username}`}
              className="touch-target relative flex min-h-6 hover:underline"
            >
              <PersonName person={user} className="text-lg text-fore" />
            </Link>
            <p>
              {creator.isOverall
                ? t("{record} overall · Mostly {arena}", {
                    record: recordText(creator),
                    arena: arenaOf(arena).name,
                  })
                : `${arenaOf(arena).name} · ${recordText(creator)}`}
            </p>
          </div>
          <p className="flex items-baseline gap-x-1.5 @md:flex-col @md:items-end">
            <span className="display text-d1 text-fore @md:text-d2">{rating}</span>
            {provisional ? t("still settling") : t("rating")}
          </p>
        </div>
        <div className="flex w-9 shrink-0 justify-end @md:w-30">
          {mayChallenge && (
            <ButtonLink
              to={newBattlePath({ arena, invite: user.username })}
              aria-label={t("Battle {name}", { name: user.displayName })}
              data-tip={t("Battle {name}", { name: user.displayName })}
              variant="outline"
              small
              className="@max-md:w-9 @max-md:px-0"
            >
              <Swords /> <span className="@max-md:hidden">{t("Battle")}</span>
            </ButtonLink>
          )}
        </div>
      </div>
    </li>
  );
}
