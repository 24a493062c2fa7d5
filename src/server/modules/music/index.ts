import { scoreTracks } from "./lists.ts";
import { personalData } from "./personal-data.ts";
import { type PostSource, setPostSource } from "./post-source.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { verifyMarks } from "./marks.ts";
import { reportableTrack } from "./reportable.ts";
import { musicRoutes } from "./routes.ts";
import { previewTrack } from "./views.ts";

export { trackIfOpen } from "./access.ts";
export {
  claimTrack,
  hasSound,
  keepSound,
  labelOfTrack,
  listTrack,
  removeSound,
  trackGone,
} from "./for-posts.ts";
export { suggestTracks } from "./lists.ts";
export { findBeat, soundOfTrack } from "./mixing.ts";
export type { PostSource } from "./post-source.ts";
export { editTrack, trackRenamed } from "./writing.ts";

export function musicModule(platform: Platform, posts: PostSource): Module {
  setPostSource(posts);
  return {
    name: "music",
    score: scoreTracks,
    personalData,
    routes: (api) => musicRoutes(api, platform),
    reportable: { track: reportableTrack },
    previews: { "/music/:id": ({ params }) => previewTrack(platform.db, params.id) },
    verify: verifyMarks,
  };
}
