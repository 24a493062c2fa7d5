import type { ReportKind } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";

interface CaseTexts {
  title(username: string): string;
  remove: string;
  alsoRemove: string;
  restore: string;
}

/** A battle or a tournament goes on, so no question may suggest that all of it goes. */
export const CASE_TEXTS: Record<ReportKind, CaseTexts> = {
  post: {
    title: (username) => t("@{username}'s post", { username }),
    remove: t("Remove this post?"),
    alsoRemove: t("Also remove the post"),
    restore: t("Restore this post?"),
  },
  comment: {
    title: (username) => t("@{username}'s comment", { username }),
    remove: t("Remove this comment?"),
    alsoRemove: t("Also remove the comment"),
    restore: t("Restore this comment?"),
  },
  story: {
    title: (username) => t("@{username}'s story", { username }),
    remove: t("Remove this story?"),
    alsoRemove: t("Also remove the story"),
    restore: t("Restore this story?"),
  },
  message: {
    title: (username) => t("@{username}'s message", { username }),
    remove: t("Remove this message?"),
    alsoRemove: t("Also remove the message"),
    restore: t("Restore this message?"),
  },
  user: {
    title: (username) => t("@{username}'s profile", { username }),
    remove: t("Remove this profile?"),
    alsoRemove: t("Also remove the profile"),
    restore: t("Restore this profile?"),
  },
  battle: {
    title: (username) => t("@{username}'s battle", { username }),
    remove: t("Remove this battle's title and description?"),
    alsoRemove: t("Also remove the battle's title and description"),
    restore: t("Restore this battle's title and description?"),
  },
  series: {
    title: (username) => t("@{username}'s event or season", { username }),
    remove: t("Remove this event or season?"),
    alsoRemove: t("Also remove it. Its tournaments stay"),
    restore: t("Restore this event or season?"),
  },
  verdict: {
    title: (username) => t("@{username}'s verdict", { username }),
    remove: t("Remove this verdict?"),
    alsoRemove: t("Also remove the verdict. The pick stands"),
    restore: t("Restore this verdict?"),
  },
  entry: {
    title: (username) => t("@{username}'s battle entry", { username }),
    remove: t("Remove this battle entry?"),
    alsoRemove: t("Also remove the entry, which disqualifies it"),
    restore: t("Restore this battle entry?"),
  },
  tournament: {
    title: (username) => t("@{username}'s tournament", { username }),
    remove: t("Remove this tournament's title and description?"),
    alsoRemove: t("Also remove the tournament's title and description"),
    restore: t("Restore this tournament's title and description?"),
  },
  qualifier_feedback: {
    title: (username) => t("@{username}'s feedback to an entrant", { username }),
    remove: t("Remove this feedback?"),
    alsoRemove: t("Also remove the feedback. The scores stand"),
    restore: t("Restore this feedback?"),
  },
  qualifier_entry: {
    title: (username) => t("@{username}'s tournament entry", { username }),
    remove: t("Remove this tournament entry?"),
    alsoRemove: t("Also remove the entry, which disqualifies it"),
    restore: t("Restore this tournament entry?"),
  },
  stream: {
    title: (username) => t("@{username}'s stream", { username }),
    remove: t("Remove this stream?"),
    alsoRemove: t("Also remove the stream"),
    restore: t("Restore this stream?"),
  },
  chat: {
    title: (username) => t("@{username}'s chat message", { username }),
    remove: t("Remove this chat message?"),
    alsoRemove: t("Also remove the chat message"),
    restore: t("Restore this chat message?"),
  },
  track: {
    title: (username) => t("@{username}'s track", { username }),
    remove: t("Remove this track?"),
    alsoRemove: t("Also remove the track"),
    restore: t("Restore this track?"),
  },
  ad: {
    title: (username) => t("@{username}'s ad", { username }),
    remove: t("Remove this ad?"),
    alsoRemove: t("Also remove the ad"),
    restore: t("Restore this ad?"),
  },
};
