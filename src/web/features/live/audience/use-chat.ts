import { useQuery } from "@tanstack/react-query";
import type { Stream } from "../../../../contract/api/live.ts";
import type { ChatChanges } from "../../../../contract/api/live-audience.ts";
import { CHAT_LIMITS } from "../../../../contract/live-audience.ts";
import { api } from "../../../lib/api.ts";
import { useRefreshOn } from "../../../lib/push.ts";
import { queryClient, refresh } from "../../../lib/queries.ts";
import { useMe } from "../../accounts/session.ts";

type Chat = Omit<ChatChanges, "removedIds">;

/** Not under the stream's own path, so that a change in the crowd's size doesn't fetch the chat. */
const keyOf = (streamId: number) => `/api/live-chat/${streamId}`;

export const refreshChat = (streamId: number) => refresh(keyOf(streamId));

async function catchUp(id: number, known: Chat = { messages: [], cursor: 0 }): Promise<Chat> {
  const news = await api("GET /api/live/:id/chat", { params: { id }, query: { after: known.cursor } });
  const changedIds = [...news.removedIds, ...news.messages.map((message) => message.id)];
  const kept = known.messages.filter((message) => !changedIds.includes(message.id));
  // A message that a moderator restores arrives late.
  const messages = [...kept, ...news.messages];
  return { messages: messages.sort((a, b) => a.id - b.id).slice(-CHAT_LIMITS.history), cursor: news.cursor };
}

/** On `signal`, and at most once a second, it fetches only what has changed. */
export function useChat({ id, mayWatch }: Stream, signal: string) {
  const me = useMe();
  const queryKey = [keyOf(id), me?.id];
  useRefreshOn(mayWatch ? `stream:${id}` : null, signal, keyOf(id));
  return useQuery({
    queryKey,
    queryFn: () => catchUp(id, queryClient.getQueryData<Chat>(queryKey)),
    enabled: mayWatch && me !== undefined,
    gcTime: 0,
  });
}
