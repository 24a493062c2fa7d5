import type { Post } from "../../../contract/api/posts.ts";
import type { FeedReason } from "../../../contract/posts.ts";
import { PRIVACIES, type Privacy } from "../../../contract/privacy.ts";

const PRIVACY_LABELS: Record<Privacy, string> = {
  public: "Public",
  friends: "Friends Only",
  private: "Private",
};
export const PRIVACY_OPTIONS = PRIVACIES.map((value) => ({ value, label: PRIVACY_LABELS[value] }));

/** Who can see a post, where that isn't everyone. */
export const audienceOf = ({ privacy }: Post) => (privacy === "public" ? null : PRIVACY_LABELS[privacy]);

export const UNAVAILABLE = {
  title: "This post isn't available",
  text: "It was deleted, or it isn't shared with you.",
};

export const UNPUBLISHED = {
  processing: {
    label: "Processing",
    text: "Your file is being processed. The post publishes itself when it's ready.",
  },
  failed: { label: "Not published", text: "Your file couldn't be processed, so nobody else sees this post." },
};

export const REASON_TEXTS: Record<FeedReason, string> = {
  following: "You follow this creator.",
  liked_creator: "You have liked this creator's posts.",
  mood: "It fits your mood, or the posts that you like.",
  watched: "People tend to watch it to the end.",
  liked: "Many people liked it.",
  new_creator: "This creator is new here.",
  fresh: "It was posted recently.",
};
