import { useEffect, useState } from "react";
import type { Stream } from "../../../../contract/api/live.ts";
import type { ChatMessage } from "../../../../contract/api/live-audience.ts";
import { VOTE_TYPES, type VoteType } from "../../../../contract/battles.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { streamReactionSignal } from "../../../../contract/live-audience.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useTopic } from "../../../lib/push.ts";
import { FloatingSticker, MAX_PER_UPDATE, useFloaters } from "../../../ui/Floaters.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { REACTION_STICKERS } from "../../../ui/reaction-stickers.ts";
import { useChat } from "./use-chat.ts";

const FLOAT_SECONDS = 2;
const TIP_SHOWN_MS = 5_000;
/** Someone who leaves sooner was only passing. */
const VIEW_AFTER_MS = 2_000;

function useViewReport({ id, mayWatch, onAir, isReplay }: Stream): void {
  const isWatching = mayWatch && (onAir || isReplay);
  useEffect(() => {
    if (!isWatching) return;
    const report = () => api("POST /api/live/:id/view", { params: { id } }).catch(() => {});
    const timer = setTimeout(report, VIEW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [id, isWatching]);
}

/** Shows the tips that arrive from now on, each in its turn. */
function TipBanner({ messages }: { messages: ChatMessage[] }) {
  const [shownUpTo, setShownUpTo] = useState(messages.at(-1)?.id ?? 0);
  const next = messages.find(({ id, tip }) => tip && id > shownUpTo);
  const nextId = next?.id;
  useEffect(() => {
    if (!nextId) return;
    const timer = setTimeout(() => setShownUpTo(nextId), TIP_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [nextId]);

  if (!next?.tip) return null;
  return (
    <div
      key={next.id}
      data-tip
      className="absolute top-14 left-3 flex max-w-3/4 animate-rise items-center gap-2 rounded-thumb bg-ink/75 px-3 py-2 text-white"
    >
      <Avatar person={next.user} />
      <div className="min-w-0">
        <p className="font-bold wrap-anywhere">
          {t("{username} tipped {credits}", {
            username: next.user.username,
            credits: formatCredits(next.tip),
          })}
        </p>
        <p dir="auto" className="user-text line-clamp-2 text-sm">
          {next.content}
        </p>
      </div>
    </div>
  );
}

/** Lies over the picture, in a positioned parent. Screen readers hear of tips from the chat. */
export function StreamOverlay({ stream }: { stream: Stream }) {
  const { floaters, launch } = useFloaters<{ type: VoteType }>(FLOAT_SECONDS);
  const { data: chat } = useChat(stream);
  useViewReport(stream);
  useTopic(`stream:${stream.id}`, ({ signals }) => {
    for (const type of VOTE_TYPES) {
      const count = Math.min(signals[streamReactionSignal(type)] ?? 0, MAX_PER_UPDATE);
      for (let n = 0; n < count; n++) launch({ type });
    }
  });

  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 overflow-hidden">
      {chat && <TipBanner key={stream.id} messages={chat.messages} />}
      {floaters.map(({ id, type, x, y }) => (
        <FloatingSticker
          key={id}
          reaction={type}
          sticker={REACTION_STICKERS[type]}
          seconds={FLOAT_SECONDS}
          start={{ right: `${1 + x * 4}rem`, bottom: `${3 + y}rem` }}
        />
      ))}
    </div>
  );
}
