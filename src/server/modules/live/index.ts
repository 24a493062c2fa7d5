import { featureSwitchedOff, hasFeature } from "../../platform/features.ts";
import { extendDrops } from "./life-cycle.ts";
import { personalData } from "./personal-data.ts";
import { endAllStreams } from "./switching-off.ts";
import { scoreStreams } from "./views.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { accountSuspended } from "../accounts/index.ts";
import { mediaSettled } from "../media/index.ts";
import { selectVisible } from "./access.ts";
import { audienceJobs, audienceRoutes, verifyAudience } from "./audience/index.ts";
import { battleJobs } from "./battles/seats.ts";
import { hlsRoutes } from "./delivery/hls.ts";
import { pictureRoutes } from "./delivery/pictures.ts";
import { webrtcRoutes } from "./delivery/webrtc.ts";
import { streamChanged, streamEnded } from "./life-cycle.ts";
import { cutOff } from "./media-server/connections.ts";
import { hookRoute } from "./media-server/hook.ts";
import { MediaServer } from "./media-server/server.ts";
import { notifyFollowers, previewStream } from "./news.ts";
import { notifiable } from "./notifiable.ts";
import {
  discardRecording,
  discardRecordingJob,
  noteSettledReplay,
  replayJob,
  startReplay,
  storeReplay,
} from "./replays.ts";
import { reportableChatMessage, reportableStream } from "./reportable.ts";
import { streamRoutes } from "./routes.ts";
import { endStreamsOf, loadStream } from "./streams.ts";
import { refreshThumbnail, thumbnailJob } from "./thumbnails.ts";
import { watchStreams } from "./watch.ts";

export function liveModule(platform: Platform): Module {
  const { db } = platform;
  const server = new MediaServer(platform);
  return {
    name: "live",
    score: scoreStreams,
    notifiable,
    personalData: personalData(platform),
    routes(api) {
      const watch = watchStreams(platform, server);
      api.server.addHook("onListen", async () => {
        server.open(api.server.server.address());
        watch.start();
      });
      api.server.addHook("preClose", async () => {
        await Promise.all([watch.stop(), server.close()]);
      });
      audienceRoutes(api, platform);
      streamRoutes(api, platform, server, watch);
      hookRoute(api, platform, server);
      hlsRoutes(api, platform, server);
      pictureRoutes(api, platform);
      api.apart((scope) => webrtcRoutes(scope, platform, server));
    },
    reportable: { stream: reportableStream(platform), chat: reportableChatMessage(platform) },
    verify: verifyAudience,
    afterOutage: extendDrops,
    jobs: [
      ...audienceJobs(platform),
      ...battleJobs(platform),
      featureSwitchedOff.listen(
        "live:switched-off",
        () => endAllStreams(platform),
        ({ name }) => name === "live",
      ),
      accountSuspended.listen("live:owner-suspended", ({ userId }) => endStreamsOf(platform, userId)),
      streamChanged.listen("live:tell-followers", ({ streamId }) => notifyFollowers(platform, streamId)),
      streamChanged.listen("live:start-thumbnails", ({ streamId }) =>
        thumbnailJob.queue(db, { streamId }, { key: String(streamId) }),
      ),
      thumbnailJob.handle(({ streamId }, { signal }) => refreshThumbnail(platform, server, streamId, signal)),
      streamEnded.listen("live:cut-off", async ({ streamId }) => {
        if (!server.isInUse) return;
        await cutOff(server, streamId);
      }),
      streamEnded.listen("live:start-replay", ({ streamId }) => startReplay(db, streamId)),
      replayJob.handle(({ streamId }, context) => storeReplay(platform, server, streamId, context)),
      discardRecordingJob.handle(({ streamId }) => discardRecording(platform, server, streamId)),
      mediaSettled.listen("live:replay-settled", ({ mediaId }) => noteSettledReplay(platform, mediaId)),
    ],
    previews: {
      "/live/:id": async ({ params }) => (hasFeature(platform, "live") ? previewStream(db, params.id) : null),
    },
    topics: {
      stream: {
        mayJoin: async (id, viewer) =>
          hasFeature(platform, "live") &&
          (await selectVisible(db, viewer).where("id", "=", id).execute()).length > 0,
        countsWatchers: true,
        isPerformer: async (id, viewer) => (await loadStream(db, id)).userId === viewer.id,
      },
    },
  };
}
