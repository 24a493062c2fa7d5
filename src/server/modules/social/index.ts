import { foldFollowerChanges, verifyFollowers } from "./follower-counts.ts";
import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { presenceTopics } from "./presence.ts";
import { socialRoutes } from "./routes.ts";

export { personBlocked } from "./blocks.ts";
export { followerCount } from "./follower-counts.ts";
export { followed } from "./follows.ts";
export { friendAccepted, friendRequestDropped, friendRequested } from "./friends.ts";
export { isOnline } from "./presence.ts";
export {
  areFriends,
  hasBlocked,
  isBlocked,
  isUnblocked,
  maySee,
  shunnedBy,
  wantsToSee,
} from "./visibility.ts";

export function socialModule(platform: Platform): Module {
  return {
    name: "social",
    personalData: personalData(platform),
    routes: (api) => socialRoutes(api, platform),
    topics: presenceTopics(platform),
    score: foldFollowerChanges,
    verify: verifyFollowers,
  };
}
