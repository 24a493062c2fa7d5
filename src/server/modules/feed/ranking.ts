// How For You chooses, as pure functions. docs/guide/posts.md gives the same weights in words.
import type { FeedReason } from "../../../contract/posts.ts";

export interface Candidate {
  id: number;
  userId: number;
  ageHours: number;
  likes: number;
  watchers: number;
  watchedPercent: number;
  isFollowed: boolean;
  /** How many of the reader's recent likes went to this author. */
  authorLikes: number;
  /** The share of the reader's recent likes that had this mood, or 1 if it is the mood that they chose. */
  moodFit: number;
  /** How many of this author's posts the reader has marked "Not interested". */
  authorDismissals: number;
  isNewCreator: boolean;
  isViewed: boolean;
}

const FRESHNESS_HALF_LIFE_HOURS = 24;
/** A clip starts as if this many people had watched half of it, so that one view proves little. */
const ASSUMED_WATCHERS = 5;
const REASON_THRESHOLD = 0.3;
/** An author comes again only after this many posts by others, while there are others. */
export const AUTHOR_GAP = 3;
/** Every fifth place is kept for a new creator. */
export const NEW_CREATOR_PLACE = 5;

/** Rises from 0 towards 1, and is a half at `half`. */
const saturate = (value: number, half: number) => value / (value + half);

function merits(post: Candidate): Record<FeedReason, number> {
  const completion =
    (post.watchedPercent + 50 * ASSUMED_WATCHERS) / (100 * (post.watchers + ASSUMED_WATCHERS));
  return {
    watched: 4 * (completion - 0.5),
    fresh: 2 * 0.5 ** (post.ageHours / FRESHNESS_HALF_LIFE_HOURS),
    following: post.isFollowed ? 1.5 : 0,
    liked: 1.5 * saturate(post.likes, 20),
    liked_creator: saturate(post.authorLikes, 2),
    mood: post.moodFit,
    new_creator: post.isNewCreator ? 0.5 : 0,
  };
}

export function score(post: Candidate): number {
  const { watched, fresh, following, liked, liked_creator, mood, new_creator } = merits(post);
  return watched + fresh + following + liked + liked_creator + mood + new_creator - 2 * post.authorDismissals;
}

export function reasonsFor(post: Candidate): FeedReason[] {
  const strong = Object.entries(merits(post)).filter(([, points]) => points >= REASON_THRESHOLD);
  return strong.sort(([, a], [, b]) => b - a).map(([reason]) => reason as FeedReason);
}

/** The next page. `earlierAuthors` are those of the posts just before it, in order. */
export function choosePage(
  candidates: Candidate[],
  size: number,
  earlierAuthors: number[] = [],
): Candidate[] {
  const ranked = candidates
    .map((post) => ({ post, points: score(post) }))
    .sort((a, b) => b.points - a.points || b.post.id - a.post.id)
    .map(({ post }) => post);
  // What was seen on an earlier visit comes back only when nothing else is left.
  const tiers = [ranked.filter((post) => !post.isViewed), ranked.filter((post) => post.isViewed)];
  const authors = [...earlierAuthors];
  const page: Candidate[] = [];

  for (const waiting of tiers) {
    while (page.length < size && waiting.length > 0) {
      const isVaried = ({ userId }: Candidate) => !authors.slice(-AUTHOR_GAP).includes(userId);
      const isKeptPlace = (page.length + 1) % NEW_CREATOR_PLACE === 0;
      const newcomer = isKeptPlace
        ? waiting.findIndex((post) => post.isNewCreator && post.authorDismissals === 0 && isVaried(post))
        : -1;
      const [next] = waiting.splice(
        newcomer >= 0 ? newcomer : Math.max(0, waiting.findIndex(isVaried)),
        1,
      ) as [Candidate];
      page.push(next);
      authors.push(next.userId);
    }
  }
  return page;
}
