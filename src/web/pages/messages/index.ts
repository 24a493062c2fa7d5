import { type Feature, page } from "../../lib/feature.tsx";

export const messagesPages: Feature = {
  pages: [page("/messages/:username?", "MessagesPage", () => import("./MessagesPage.tsx"))],
};
