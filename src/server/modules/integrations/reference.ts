import swaggerUi from "@fastify/swagger-ui";
import { API_REFERENCE_PATH } from "../../../contract/integrations.ts";
import { t } from "../../../contract/words.ts";
import { type Api, networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";

// not-text: a header
const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

// not-text: a script
const FIT_PHONES = `document.head.insertAdjacentHTML("beforeend", '<meta name="viewport" content="width=device-width">')`;

/** Swagger UI on the site's own OpenAPI document. It loads nothing from elsewhere. */
export function addReference({ server }: Api, { limits }: Platform): void {
  server.register(swaggerUi, {
    routePrefix: API_REFERENCE_PATH,
    staticCSP: POLICY,
    theme: { title: t("API reference"), js: [{ filename: "viewport.js", content: FIT_PHONES }] },
    uiConfig: {
      layout: "BaseLayout",
      docExpansion: "none",
      deepLinking: true,
      filter: true,
      validatorUrl: null,
    },
    uiHooks: { onRequest: async (request) => limits.spend("read", networkOf(request)) },
  });
}
