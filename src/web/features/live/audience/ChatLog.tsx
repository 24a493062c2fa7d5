import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ArrowDown, X } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { Link } from "react-router";
import type { Stream } from "../../../../contract/api/live.ts";
import type { ChatMessage } from "../../../../contract/api/live-audience.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { profilePath } from "../../../lib/paths.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { ReportButton } from "../../moderation/index.ts";

const NEAR_END_PIXELS = 40;

function ChatRow({ stream, message }: { stream: Stream; message: ChatMessage }) {
  const { id, user, content, tip, canRemove } = message;
  const remove = useMutation({
    mutationFn: () =>
      api("DELETE /api/live/:id/chat/:messageId", { params: { id: stream.id, messageId: id } }),
    meta: { failure: t("Couldn't remove the message") },
  });
  return (
    <div className={clsx("flex items-start gap-2 rounded-thumb px-2 py-1.5", tip && "bg-success-tint")}>
      <Avatar person={user} size={28} />
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap gap-x-1.5 text-sm text-muted">
          <Link to={profilePath(user)} className="truncate font-bold text-fore hover:underline">
            {user.username}
          </Link>
          {user.id === stream.creator.id && <span>{t("Streamer")}</span>}
          {tip && (
            <strong className="text-success">{t("tipped {credits}", { credits: formatCredits(tip) })}</strong>
          )}
        </p>
        <p dir="auto" className="user-text">
          {content}
        </p>
      </div>
      <ReportButton
        kind="chat"
        id={id}
        authorId={user.id}
        label={t("Report {username}'s message", { username: user.username })}
        small
        className="text-muted!"
      />
      {canRemove && (
        <IconButton
          icon={X}
          label={t("Remove {username}'s message", { username: user.username })}
          variant="plain"
          small
          disabled={remove.isPending}
          onClick={() => remove.mutate()}
        />
      )}
    </div>
  );
}

/** It follows the newest message, unless the reader has scrolled up. An ended stream's starts at the top. */
export function ChatLog({ stream, messages }: { stream: Stream; messages: ChatMessage[] }) {
  const log = useRef<HTMLDivElement>(null);
  const isOver = stream.status === "ended";
  const [isFollowing, setFollowing] = useState(!isOver);

  useLayoutEffect(() => {
    if (isFollowing && messages.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [isFollowing, messages]);

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={log}
        role="log"
        aria-label={t("Chat messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
        className="absolute -inset-x-2 inset-y-0 flex flex-col gap-0.5 overflow-y-auto"
        onScroll={({ currentTarget: box }) =>
          setFollowing(box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PIXELS)
        }
      >
        {messages.map((message) => (
          <ChatRow key={message.id} stream={stream} message={message} />
        ))}
        {messages.length === 0 && (
          <p className="m-auto text-muted">
            {isOver ? t("Nobody wrote in this chat.") : t("No messages yet. Say hello.")}
          </p>
        )}
      </div>
      {!isFollowing && !isOver && (
        <div className="absolute bottom-2 left-1/2 -translate-x-1/2">
          <Button small onClick={() => setFollowing(true)}>
            <ArrowDown /> {t("Newest")}
          </Button>
        </div>
      )}
    </div>
  );
}
