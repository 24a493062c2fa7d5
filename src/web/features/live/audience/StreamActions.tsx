import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { CircleDollarSign, ThumbsUp } from "lucide-react";
import type { Stream } from "../../../../contract/api/live.ts";
import { VOTE_TYPES, type VoteType } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatCompact } from "../../../lib/format.ts";
import { Button, iconButtonClass } from "../../../ui/Button.tsx";
import { REACTION_STICKERS } from "../../../ui/reaction-stickers.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { whenSignedIn } from "../../accounts/index.ts";
import { useTipDialog } from "../../tips/index.ts";

function LikeButton({ stream }: { stream: Stream }) {
  const { id } = stream;
  const like = useMutation({
    mutationFn: (wanted: boolean) =>
      api(`${wanted ? "POST" : "DELETE"} /api/live/:id/like`, { params: { id } }),
    // One at a time, so that quick taps arrive in the order they were made.
    scope: { id: `stream:${id}` },
    meta: { failure: t("Failed to update like status") },
  });
  const isLiked = like.isPending ? like.variables : stream.isLiked;
  return (
    <Button
      variant="soft"
      aria-pressed={isLiked}
      onClick={() => whenSignedIn(t("Join to like streams."), () => like.mutate(!isLiked))}
    >
      <ThumbsUp className={clsx(isLiked && "fill-current")} />
      <span className="sr-only">{t("Like")} </span>
      {formatCompact(stream.likes + Number(isLiked) - Number(stream.isLiked))}
    </Button>
  );
}

export function StreamActions({ stream }: { stream: Stream }) {
  const params = { id: stream.id };
  // Once the chat has closed, a tip goes to the streamer alone.
  const tip = useTipDialog(
    stream.creator,
    undefined,
    stream.status === "ended"
      ? undefined
      : {
          send: (body) => api("POST /api/live/:id/tips", { params, body }),
          note: t("Everyone watching sees it, with your message."),
        },
  );
  // It floats when the push comes back. A lost reaction isn't worth an error message.
  const react = (type: VoteType) =>
    api("POST /api/live/:id/reactions", { params, body: { type } }).catch(() => {});
  if (!stream.mayWatch) return null;

  return (
    <div className="flex flex-wrap items-center gap-2">
      <LikeButton stream={stream} />
      {tip.canTip && (
        <Button variant="soft" onClick={tip.open}>
          <CircleDollarSign /> {t("Tip")}
        </Button>
      )}
      {stream.status !== "ended" && (
        <div className="flex">
          {VOTE_TYPES.map((type) => (
            <button
              key={type}
              type="button"
              aria-label={t("React with {type, select, like {like} love {love} fire {fire} other {crown}}", {
                type,
              })}
              className={clsx(iconButtonClass({ variant: "plain" }), "max-sm:w-9!")}
              onClick={() => react(type)}
            >
              <Sticker name={REACTION_STICKERS[type]} bare className="w-6" />
            </button>
          ))}
        </div>
      )}
      {tip.dialog}
    </div>
  );
}
