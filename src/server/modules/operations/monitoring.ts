import { msg } from "../../../contract/words.ts";
import { notFound, Refusal } from "../../platform/errors.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { isSameSecret } from "../../platform/secrets.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { performanceRoutes } from "./performance.ts";
import { Monitor } from "./vitals.ts";

export function monitoringModule(platform: Platform): Module {
  const { METRICS_TOKEN } = platform.settings;
  const monitor = new Monitor(platform);
  let metrics: Metrics | undefined;

  return {
    name: "monitoring",
    async start() {
      if (METRICS_TOKEN) metrics = await createMetrics(platform, monitor);
    },
    afterFault: () => monitor.noteError(),
    afterReply: METRICS_TOKEN ? (request, reply) => metrics?.noteReply(request, reply) : undefined,
    routes(api) {
      api.server.addHook("onClose", monitor.start());
      performanceRoutes(api, platform, monitor);
      api.handle("GET /api/metrics", async ({ request, reply }) => {
        if (!metrics) throw notFound(msg("That address doesn't exist."));
        if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${METRICS_TOKEN}`))
          throw new Refusal(401, "wrong_token", msg("Send the site's METRICS_TOKEN as a bearer token."));
        const { type, text } = await metrics.render();
        return reply.type(type).send(text);
      });
    },
  };
}
