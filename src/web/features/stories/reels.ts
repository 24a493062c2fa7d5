// A reel is one person's live stories.
import { useQuery } from "@tanstack/react-query";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Story } from "../../../contract/api/stories.ts";
import { api } from "../../lib/api.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { createSavedStore } from "../../lib/store.ts";
import { useMe } from "../accounts/index.ts";

/** Other people's stories come and go with no push. */
const POLL_MS = 60_000;
const GUEST_MEMORY = 500;

export const storiesQuery = apiQuery("GET /api/stories");

/** The site keeps no record of guests, so their browser does. */
const seenAsGuest = createSavedStore<number[]>("seen-stories", []);

export interface Reel {
  user: Person;
  isSeen: boolean;
  /** Where it opens: its first unseen story, or else its first. */
  startId: number;
}

export function useStories() {
  const isGuest = useMe() === null;
  const seenIds = seenAsGuest.use();
  return useQuery({
    ...storiesQuery,
    refetchInterval: POLL_MS,
    select: (stories) =>
      isGuest ? stories.map((story) => ({ ...story, isSeen: seenIds.includes(story.id) })) : stories,
  });
}

export function toReels(stories: Story[]): Reel[] {
  const firsts = stories.filter(({ userId }, index) => userId !== stories[index - 1]?.userId);
  return firsts.map(({ id, user }) => {
    const unseen = stories.find(({ userId, isSeen }) => userId === user.id && !isSeen);
    return { user, isSeen: !unseen, startId: unseen?.id ?? id };
  });
}

export function markSeen(id: number, isGuest: boolean): void {
  if (isGuest) {
    seenAsGuest.set([id, ...seenAsGuest.get()].slice(0, GUEST_MEMORY));
    return;
  }
  queryClient.setQueryData(storiesQuery.queryKey, (stories) =>
    stories?.map((story) => (story.id === id ? { ...story, isSeen: true } : story)),
  );
  // A mark that is lost only leaves a ring lit, which is not worth interrupting the story for.
  api("POST /api/stories/:id/view", { params: { id } }).catch(() => {});
}
