export const PRIVACIES = ["public", "friends", "private"] as const;
export type Privacy = (typeof PRIVACIES)[number];
