import type { Post } from "../../../contract/api/posts.ts";
import type { FeedReason } from "../../../contract/posts.ts";
import { PRIVACIES, type Privacy } from "../../../contract/privacy.ts";
import { t } from "../../../contract/words.ts";

const PRIVACY_LABELS: Record<Privacy, string> = {
  public: t("Public"),
  friends: t("Friends Only"),
  private: t("Private"),
};
export const PRIVACY_OPTIONS = PRIVACIES.map((value) => ({ value, label: PRIVACY_LABELS[value] }));

/** Who can see a post, where that isn't everyone. */
export const audienceOf = ({ privacy }: Post) => (privacy === "public" ? null : PRIVACY_LABELS[privacy]);

export const UNAVAILABLE = {
  title: t("This post isn't available"),
  text: t("It was deleted, or it isn't shared with you."),
};

export const UNPUBLISHED = {
  processing: {
    label: t("Processing"),
    text: t("Your file is being processed. The post publishes itself when it's ready."),
  },
  failed: {
    label: t("Not published"),
    text: t("Your file couldn't be processed, so nobody else sees this post."),
  },
};

export const REASON_TEXTS: Record<FeedReason, string> = {
  following: t("You follow this creator."),
  liked_creator: t("You have liked this creator's posts."),
  mood: t("It fits your mood, or the posts that you like."),
  watched: t("People tend to watch it to the end."),
  liked: t("Many people liked it."),
  new_creator: t("This creator is new here."),
  fresh: t("It was posted recently."),
};
