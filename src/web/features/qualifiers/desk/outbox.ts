// What a judge has filled in and the site doesn't have yet. It is kept on the device, and sent when it can be.
import { useEffect } from "react";
import { t } from "../../../../contract/words.ts";
import { ApiError, api, hasCode, reasonOf } from "../../../lib/api.ts";
import { markStale, queryClient } from "../../../lib/queries.ts";
import { createSavedStore, createStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import type { Scores } from "../../desk/index.ts";
import { deskQuery } from "../queries.ts";

const RETRY_MS = 5_000;

export interface Marks {
  scores: Scores;
  hasConflict: boolean;
  note: string;
  feedback: string;
}

interface Kept {
  id: number;
  judgeId: number;
  marks: Marks;
  /** `late`: judging closed before it arrived. */
  state: "draft" | "queued" | "late";
}

/** By the card's id. */
const kept = createSavedStore<Record<string, Kept>>("desk-cards", {});
const isStuck = createStore(false);
let isSending = false;

function put(cardId: string, card?: Kept): void {
  const { [cardId]: _, ...others } = kept.get();
  kept.set(card ? { ...others, [cardId]: card } : others);
}

/** Returns what is left to keep, and throws if it should be tried again. */
async function send(cardId: string, card: Kept): Promise<Kept | undefined> {
  const { id, marks } = card;
  const body = { ...marks, scores: marks.hasConflict ? null : marks.scores.flatMap((score) => score ?? []) };
  try {
    await api("PUT /api/tournaments/:id/desk/:cardId", { params: { id, cardId }, body });
  } catch (error) {
    if (hasCode(error, "judging_closed")) return { ...card, state: "late" };
    if (!(error instanceof ApiError && [400, 403, 404].includes(error.status))) throw error;
    toast({ title: t("A score wasn't saved"), description: reasonOf(error), destructive: true });
    return { ...card, state: "draft" };
  }
  const { queryKey } = deskQuery(id);
  queryClient.setQueryData(
    queryKey,
    (desk) =>
      desk && {
        ...desk,
        cards: desk.cards.map((each) => (each.id === cardId ? { ...each, ...body } : each)),
      },
  );
  // An answer that is on its way may be from before this score.
  if (queryClient.isFetching({ queryKey, exact: true })) markStale({ queryKey, exact: true });
  return undefined;
}

/** One at a time, so that a change can't overtake what it replaces. */
async function sendQueued(judgeId: number): Promise<void> {
  if (isSending) return;
  isSending = true;
  const findNext = () =>
    Object.entries(kept.get()).find(([, card]) => card.state === "queued" && card.judgeId === judgeId);
  try {
    for (let next = findNext(); next; next = findNext()) {
      const [cardId, card] = next;
      const left = await send(cardId, card);
      if (kept.get()[cardId] === card) put(cardId, left);
    }
    isStuck.set(false);
  } catch {
    isStuck.set(true);
  } finally {
    isSending = false;
  }
}

export function useOutbox(id: number, judgeId: number) {
  useEffect(() => {
    const retry = () => sendQueued(judgeId);
    const timer = setInterval(retry, RETRY_MS);
    addEventListener("online", retry);
    retry();
    return () => {
      clearInterval(timer);
      removeEventListener("online", retry);
    };
  }, [judgeId]);

  const cards = new Map(
    Object.entries(kept.use()).filter(([, card]) => card.id === id && card.judgeId === judgeId),
  );
  return {
    cards,
    isStuck: isStuck.use(),
    count: (state: Kept["state"]) => [...cards.values()].filter((card) => card.state === state).length,
    draft: (cardId: string, marks: Marks) => put(cardId, { id, judgeId, marks, state: "draft" }),
    submit(cardId: string, marks: Marks) {
      put(cardId, { id, judgeId, marks, state: "queued" });
      sendQueued(judgeId);
    },
  };
}
