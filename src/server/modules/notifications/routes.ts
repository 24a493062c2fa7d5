import type { Api } from "../../platform/http/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { markRead, openInbox } from "./inbox.ts";
import { changeSetting, loadSettings } from "./settings.ts";
import { unsubscribe } from "./unsubscribe.ts";
import { pushKeys } from "./web-push/keys.ts";
import { subscribe, subscribedEndpoint, unsubscribeLogin } from "./web-push/subscriptions.ts";

/** RFC 8058 lets a mail program post either. The token says everything, so the body goes unread. */
const FORM_TYPES = ["application/x-www-form-urlencoded", "multipart/form-data"];

export function notificationRoutes(api: Api, platform: Platform, things: Notifiables): void {
  const { db } = platform;
  const inbox = openInbox(db, things);

  api.handle("GET /api/notifications", ({ query, viewer }) => inbox.list(viewer.id, query));
  api.handle("GET /api/notifications/unread", ({ viewer }) => inbox.countUnread(viewer.id));
  api.handle("POST /api/notifications/read", ({ body, viewer }) =>
    markRead(platform, viewer.id, body.upTo, "all"),
  );
  api.handle("POST /api/notifications/:id/read", ({ params, viewer }) =>
    markRead(platform, viewer.id, params.id, "group"),
  );

  api.handle("GET /api/notification-settings", ({ viewer }) => loadSettings(platform, viewer.id));
  api.handle("PATCH /api/notification-settings/:kind", ({ params, body, viewer }) =>
    changeSetting(db, viewer.id, params.kind, body),
  );

  api.handle("GET /api/push-subscription", async ({ viewer }) => ({
    siteKey: pushKeys(platform).publicKey,
    endpoint: await subscribedEndpoint(db, viewer.sessionId),
  }));
  api.handle("PUT /api/push-subscription", ({ body, viewer }) => subscribe(platform, viewer.sessionId, body));
  api.handle("DELETE /api/push-subscription", ({ viewer }) => unsubscribeLogin(db, viewer.sessionId));

  api.server.addContentTypeParser(FORM_TYPES, { parseAs: "buffer" }, (_request, _body, done) => done(null));
  // Mail scanners open every link in a letter, so a GET must not unsubscribe.
  api.handle("GET /api/unsubscribe", async ({ query, reply }) =>
    reply.redirect(`/unsubscribe?${new URLSearchParams(query)}`),
  );
  api.handle("POST /api/unsubscribe", async ({ query }) => ({
    kind: await unsubscribe(platform, query.token),
  }));
}
