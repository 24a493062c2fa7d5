import { useQuery } from "@tanstack/react-query";
import type { Stream } from "../../../../contract/api/live.ts";
import type { ChatChanges } from "../../../../contract/api/live-audience.ts";
import { CHAT_LIMITS } from "../../../../contract/live-audience.ts";
import { api, urlOf } from "../../../lib/api.ts";
import { useFreshness } from "../../../lib/push.ts";
import { queryClient } from "../../../lib/queries.ts";
import { useMe } from "../../accounts/index.ts";

type Chat = Omit<ChatChanges, "removedIds">;

async function catchUp(id: number, known: Chat = { messages: [], cursor: 0 }): Promise<Chat> {
  const news = await api("GET /api/live/:id/chat", { params: { id }, query: { after: known.cursor } });
  const changedIds = [...news.removedIds, ...news.messages.map((message) => message.id)];
  const kept = known.messages.filter((message) => !changedIds.includes(message.id));
  // A message that a moderator restores arrives late.
  const messages = [...kept, ...news.messages];
  return { messages: messages.sort((a, b) => a.id - b.id).slice(-CHAT_LIMITS.history), cursor: news.cursor };
}

/** On a signal, and at most once a second, it fetches only what has changed. */
export function useChat({ id, mayWatch }: Stream) {
  const me = useMe();
  const queryKey = [urlOf("GET /api/live/:id/chat", { params: { id } }), me?.id];
  useFreshness(mayWatch ? `stream:${id}` : null);
  return useQuery({
    queryKey,
    queryFn: () => catchUp(id, queryClient.getQueryData<Chat>(queryKey)),
    enabled: mayWatch && me !== undefined,
    gcTime: 0,
  });
}
