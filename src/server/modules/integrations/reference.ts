import swaggerUi from "@fastify/swagger-ui";
import { API_REFERENCE_PATH } from "../../../contract/integrations.ts";
import { t } from "../../../contract/words.ts";
import { type Api, networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";

// not-text: a header
const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

/** Swagger UI on the site's own OpenAPI document. It loads nothing from elsewhere. */
export function addReference({ server }: Api, { limits }: Platform): void {
  server.register(swaggerUi, {
    routePrefix: API_REFERENCE_PATH,
    staticCSP: POLICY,
    theme: { title: t("API reference") },
    uiConfig: {
      layout: "BaseLayout",
      docExpansion: "none",
      deepLinking: true,
      filter: true,
      validatorUrl: null,
    },
    uiHooks: { onRequest: (request) => limits.spend("read", networkOf(request)) },
  });
}
