import type { ContestKind } from "../../../../contract/sharing.ts";
import { urlOf } from "../../../lib/api.ts";

export const videoUrl = (id: number) => urlOf("GET /api/battles/:id/video.mp4", { params: { id } });

/** Its times are in this device's zone. */
export function cardUrl(kind: ContestKind, id: number, look: "clip" | "arena" = "clip"): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return urlOf(`GET /api/${kind}s/:id/card.jpg`, { params: { id }, query: { timeZone, look } });
}
