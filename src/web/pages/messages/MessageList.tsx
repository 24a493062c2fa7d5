import { clsx } from "clsx";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Attachment, Message } from "../../../contract/api/messages.ts";
import { t } from "../../../contract/words.ts";
import { BattleCard } from "../../features/battles/index.ts";
import { ReportButton } from "../../features/moderation/index.ts";
import { formatDateTime } from "../../lib/format.ts";

/** After a silence this long, the time is shown. */
const PAUSE_MS = 30 * 60_000;

import { PostSummary } from "../../features/posts/index.ts";
import { LinkedText } from "../../ui/LinkedText.tsx";

function Shared({ attachment }: { attachment: Attachment }) {
  const frame = "w-72 max-w-[85%] rounded-card border border-line p-2.5";
  if (attachment.kind === "battle" && attachment.battle)
    return <BattleCard battle={attachment.battle} className={frame} />;
  if (attachment.kind === "post" && attachment.post)
    return <PostSummary post={attachment.post} className={frame} />;
  return (
    <p className={clsx(frame, "text-center text-muted")}>
      {attachment.kind === "battle"
        ? t("This battle is no longer available.")
        : t("This post is no longer available.")}
    </p>
  );
}

function Bubble({
  message: { id, isMine, isRemoved, content, attachment, createdAt },
  person,
}: {
  message: Message;
  person: Person;
}) {
  return (
    <div className={clsx("group relative flex flex-col gap-1", isMine ? "items-end" : "items-start")}>
      <span className="sr-only">{isMine ? t("You") : person.displayName}:</span>
      {attachment && <Shared attachment={attachment} />}
      {content && (
        <p
          data-tip={formatDateTime(createdAt)}
          className={clsx(
            "user-text max-w-[min(85%,34rem)] rounded-card px-3.5 py-2 text-lg",
            isMine ? "rounded-ee-badge bg-fore text-back" : "rounded-es-badge bg-surface",
          )}
        >
          <LinkedText text={content} plain />
        </p>
      )}
      {isRemoved && (
        <p className="rounded-card border border-line px-3.5 py-2 text-muted">
          {t("Removed by a moderator")}
        </p>
      )}
      {!isMine && !isRemoved && (
        <div className="absolute end-0 bottom-0.5 group-hover:opacity-100 focus-within:opacity-100 pointer-fine:opacity-0">
          <ReportButton
            kind="message"
            id={id}
            authorId={person.id}
            label={t("Report this message")}
            small
            className="text-muted!"
          />
        </div>
      )}
    </div>
  );
}

/** `messages` come newest first, and show oldest first. */
export function MessageList({ messages, person }: { messages: Message[]; person: Person }) {
  const rows = messages.map((message, index) => {
    const earlier = messages[index + 1];
    const followsPause = !earlier || Date.parse(message.createdAt) - Date.parse(earlier.createdAt) > PAUSE_MS;
    return (
      <li key={message.id} className={clsx(earlier?.isMine !== message.isMine && "mt-2")}>
        {followsPause && (
          <time dateTime={message.createdAt} className="block py-3 text-center text-xs text-muted">
            {formatDateTime(message.createdAt)}
          </time>
        )}
        <Bubble message={message} person={person} />
      </li>
    );
  });
  return <ol className="flex flex-col gap-1">{rows.reverse()}</ol>;
}
