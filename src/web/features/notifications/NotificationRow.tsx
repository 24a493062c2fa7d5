import { clsx } from "clsx";
import { Link } from "react-router";
import type { Notification } from "../../../contract/api/notifications.ts";
import { type NotificationKind, wordNotification } from "../../../contract/notification-kinds.ts";
import { t } from "../../../contract/words.ts";
import { Avatar } from "../../ui/Person.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

/** For news that comes from no one. */
const STICKERS: Partial<Record<NotificationKind, string>> = {
  battle_started: "fire",
  battle_update: "stopwatch",
  tournament_update: "trophy",
  tournament_followed: "trophy",
  tournament_clip: "clapper-board",
  report_filed: "locked",
  battle_round: "stopwatch",
  battle_result: "trophy",
  vote_result: "trophy",
  vote_next: "fire",
  battle_cancelled: "hourglass",
  purchase_failed: "coin",
  purchase_reversed: "coin",
  ticket_refunded: "coin",
  payout_paid: "money-bag",
  payout_failed: "money-bag",
  clip_failed: "clapper-board",
};

function Picture({ actors: [first, second], kind }: Notification) {
  if (!first) {
    return (
      <span className="grid size-12 shrink-0 place-items-center rounded-full bg-ink">
        <Sticker name={STICKERS[kind] ?? "sparkles"} bare className="w-7" />
      </span>
    );
  }
  if (!second) return <Avatar person={first} size={48} />;
  return (
    <span className="relative size-12 shrink-0">
      <Avatar person={second} size={32} />
      <Avatar person={first} size={32} className="absolute right-0 bottom-0 ring-2 ring-back" />
    </span>
  );
}

export function NotificationRow({ notification, onOpen }: { notification: Notification; onOpen(): void }) {
  const { actors, detail, path, isRead, createdAt } = notification;
  const pieces = wordNotification(
    notification,
    actors.map(({ displayName }) => displayName),
  );
  return (
    <Link
      to={path}
      onClick={onOpen}
      className={clsx(
        "flex items-center gap-3 rounded-thumb p-3 transition",
        isRead ? "hover:bg-surface" : "bg-surface hover:bg-line",
      )}
    >
      <Picture {...notification} />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere lg:text-lg">
          {pieces.map(({ text, isName }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence never move
            <bdi key={index} className={clsx(isName && "font-extrabold")}>
              {text}
            </bdi>
          ))}
        </p>
        {detail && <p className="user-text line-clamp-2 text-muted">{detail}</p>}
        <p className="text-sm text-muted">
          <TimeAgo time={createdAt} />
        </p>
      </div>
      {!isRead && (
        <span role="img" aria-label={t("Unread")} className="size-2.5 shrink-0 rounded-full bg-live" />
      )}
    </Link>
  );
}
