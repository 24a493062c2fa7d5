export const POST_LIMITS = {
  textLength: 280,
  hashtags: 30,
  hashtagLength: 64,
  musicTrackLength: 120,
  /** How many posts a reader can say they have seen when asking For You for more. */
  seenPosts: 1_000,
  /** How many posts one request may check. */
  checkedPosts: 100,
} as const;

/** The signal on `user:ID` when one of that person's posts is published, or its file fails. */
export const POSTS_SIGNAL = "posts";

/** Why For You chose a post. */
export const FEED_REASONS = [
  "following",
  "liked_creator",
  "mood",
  "watched",
  "liked",
  "new_creator",
  "fresh",
] as const;
export type FeedReason = (typeof FEED_REASONS)[number];

export const FEED_PAGE_SIZE = 10;

/** Who may battle a clip, or duet with it. */
export const ANSWERERS = ["everyone", "friends", "nobody"] as const;
export type Answerers = (typeof ANSWERERS)[number];
