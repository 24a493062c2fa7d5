// The chat's memory. It is the browser's alone, and the voice assistant shares it.
import type { Chat, ChatAnswer } from "../../../contract/api/assistant.ts";
import { ASSISTANT_LIMITS } from "../../../contract/assistant.ts";
import { createStore } from "../../lib/store.ts";

export interface Turn extends ChatAnswer {
  id: number;
  askerId: number | undefined;
  question: string;
}

const TURNS_KEPT = 30;

/** Outside the page, so that following an answer's link and coming back loses nothing. */
export const conversation = createStore<Turn[]>([]);

type Send = (name: "POST /api/ai/chat/stream", body: Chat) => Promise<ChatAnswer>;

export async function converse(
  askerId: number | undefined,
  question: string,
  send: Send,
): Promise<ChatAnswer> {
  const own = conversation.get().filter((turn) => turn.askerId === askerId);
  const history = own
    .slice(-ASSISTANT_LIMITS.turns)
    .map(({ question: userMessage, reply }) => ({ userMessage, reply }));
  const answer = await send("POST /api/ai/chat/stream", { userMessage: question, history });
  const earlier = conversation.get();
  conversation.set(
    [...earlier, { ...answer, id: (earlier.at(-1)?.id ?? 0) + 1, askerId, question }].slice(-TURNS_KEPT),
  );
  return answer;
}
