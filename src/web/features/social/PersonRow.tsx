import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Person } from "../../../contract/api/accounts.ts";
import type { User } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { formatCompact } from "../../lib/format.ts";
import { profilePath } from "../../lib/paths.ts";
import { Avatar, PersonName } from "../../ui/Person.tsx";

export const CATEGORY_LABELS = { dance: t("Dance"), music: t("Music"), art: t("Art"), comedy: t("Comedy") };

/** The best short reason to know someone. */
export function noteOn({ mutualFriends, category, followers }: User): string {
  if (mutualFriends > 0)
    return t("{mutualFriends, plural, one {# mutual friend} other {# mutual friends}}", { mutualFriends });
  const reach = t("{shortCount} {count, plural, one {follower} other {followers}}", {
    shortCount: formatCompact(followers),
    count: followers,
  });
  return category && category !== "other" ? `${CATEGORY_LABELS[category]} · ${reach}` : reach;
}

interface PersonRowProps {
  person: Person;
  note?: ReactNode;
  isOnline?: boolean;
  /** Of the avatar, in pixels. */
  size?: number;
  className?: string;
  /** Buttons. */
  children?: ReactNode;
}

/** A list item that leads to someone's profile. */
export function PersonRow({ person, note, isOnline, size = 44, className, children }: PersonRowProps) {
  return (
    <li className={clsx("flex min-w-0 items-center gap-2", className)}>
      <Link to={profilePath(person)} className="group flex min-w-0 flex-1 items-center gap-3 rounded-thumb">
        <span className="relative">
          <Avatar person={person} size={size} />
          {isOnline && (
            <span
              role="img"
              aria-label={t("Online")}
              className="absolute right-0 bottom-0 size-3.5 rounded-full border-2 border-back bg-online"
            />
          )}
        </span>
        <span className="flex min-w-0 flex-col">
          <PersonName person={person} className="group-hover:underline" />
          <span className={clsx("text-sm text-muted", note ? "line-clamp-2 wrap-anywhere" : "truncate")}>
            {note ?? `@${person.username}`}
          </span>
        </span>
      </Link>
      {children}
    </li>
  );
}
