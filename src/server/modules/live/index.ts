import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { selectVisible } from "./access.ts";
import { audienceJobs, audienceRoutes, verifyAudience } from "./audience/index.ts";
import { battleJobs } from "./battles/seats.ts";
import { hlsRoutes } from "./delivery/hls.ts";
import { webrtcRoutes } from "./delivery/webrtc.ts";
import { streamEnded } from "./life-cycle.ts";
import { cutOff } from "./media-server/connections.ts";
import { hookRoute } from "./media-server/hook.ts";
import { MediaServer } from "./media-server/server.ts";
import { streamRoutes } from "./routes.ts";
import { watchStreams } from "./watch.ts";

export function liveModule(platform: Platform): Module {
  const { db } = platform;
  const server = new MediaServer(platform);
  return {
    name: "live",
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
      api.apart((scope) => webrtcRoutes(scope, platform, server));
    },
    verify: verifyAudience,
    jobs: [
      ...audienceJobs(platform),
      ...battleJobs(platform),
      streamEnded.listen("live:cut-off", async ({ streamId }) => {
        if (server.isInUse) await cutOff(server, streamId);
      }),
    ],
    topics: {
      stream: {
        mayJoin: async (id, viewer) =>
          (await selectVisible(db, viewer).where("id", "=", id).execute()).length > 0,
        countsWatchers: true,
      },
    },
  };
}
