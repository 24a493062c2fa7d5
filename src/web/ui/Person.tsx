import { clsx } from "clsx";
import { BadgeCheck, UserRoundX } from "lucide-react";
import { isDeleted } from "../../contract/accounts.ts";
import type { Person } from "../../contract/api/accounts.ts";
import { t } from "../../contract/words.ts";

const PASTELS = ["#DDD3FB", "#FDE7A9", "#C9F2D9", "#FFD6CC", "#CFE6FD", "#FCD5E8"];

function pastelFor(username: string): string | undefined {
  const sum = [...username].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return PASTELS[sum % PASTELS.length];
}

interface AvatarProps {
  person: Pick<Person, "username" | "avatar">;
  /** In pixels. */
  size?: number;
  className?: string;
}

/** It always stands beside a name or inside a labelled control, so it is silent to screen readers. */
export function Avatar({ person, size = 36, className }: AvatarProps) {
  const placeholder = isDeleted(person) ? <UserRoundX /> : person.username[0];
  const style = {
    width: size,
    height: size,
    fontSize: Math.max(12, size * 0.42),
    background: pastelFor(person.username),
  };
  return (
    <span
      aria-hidden
      style={style}
      className={clsx(
        "grid shrink-0 place-items-center overflow-hidden rounded-full font-extrabold uppercase text-ink",
        className,
      )}
    >
      {person.avatar ? (
        <img src={person.avatar} alt="" loading="lazy" className="size-full object-cover" />
      ) : (
        placeholder
      )}
    </span>
  );
}

/** A display name, isolated so that its direction can't reorder the text around it. */
export function PersonName({ person, className }: { person: Omit<Person, "id">; className?: string }) {
  return (
    <span className={clsx("inline-flex min-w-0 max-w-full items-center gap-1 font-bold", className)}>
      <bdi className="truncate">{person.displayName}</bdi>
      {person.verified && (
        <BadgeCheck
          role="img"
          aria-label={t("Verified")}
          aria-hidden={false}
          className="fill-link text-back"
        />
      )}
      {person.isBot && (
        <span className="rounded-badge border border-current px-1 text-xs leading-tight">{t("BOT")}</span>
      )}
    </span>
  );
}
