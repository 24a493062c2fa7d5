import { on, owner, signedIn, the } from "../row.ts";

const onWebhook = { params: { id: the.tournament, webhookId: the.webhook } };

// biome-ignore format: one call per line reads as a table
export const integrationRows = {
  "GET /api/me/tokens": signedIn(),
  "POST /api/me/tokens": signedIn({ body: { name: "League bot" } }),
  "DELETE /api/me/tokens/:id": owner(on(the.apiToken)),
  "GET /api/tournaments/:id/webhooks": owner(),
  "POST /api/tournaments/:id/webhooks": owner({ body: { url: "http://10.1.2.3/hook" }, gets: 400 }),
  "DELETE /api/tournaments/:id/webhooks/:webhookId": owner(onWebhook),
  "GET /api/tournaments/:id/webhooks/:webhookId/deliveries": owner(onWebhook),
  "POST /api/tournaments/:id/webhooks/:webhookId/test": owner(onWebhook),
};
