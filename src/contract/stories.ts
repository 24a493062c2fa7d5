/** All are explained in docs/guide/stories.md. */
export const STORY_LIMITS = {
  hours: 24,
  videoSeconds: 60,
  captionLength: 150,
  livePerPerson: 30,
} as const;

export const STORY_KINDS = ["video", "image"] as const;
export const STORY_PRIVACIES = ["public", "friends"] as const;
export type StoryPrivacy = (typeof STORY_PRIVACIES)[number];

/** The signal on `user:ID` when one of that person's stories is published or viewed, or its file fails. */
export const STORIES_SIGNAL = "stories";
