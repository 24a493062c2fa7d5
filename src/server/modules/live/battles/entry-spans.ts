// An entrant may be on air long before the start, and that warm-up is no part of their entry.

import type { Db } from "../../../platform/database/index.ts";
import { loadBattleFacts } from "../../battles/index.ts";
import type { Span } from "../media-server/recordings.ts";
import type { StreamRow } from "../tables.ts";

/** What is left once the first `seconds` have gone by, drops included. */
export function spansAfter(spans: Span[], seconds: number): Span[] {
  const from = Date.parse(spans[0]?.start ?? "") + seconds * 1000;
  return spans.flatMap((span) => {
    const skipped = (from - Date.parse(span.start)) / 1000;
    if (skipped <= 0) return span;
    return skipped < span.duration
      ? { start: new Date(from).toISOString(), duration: span.duration - skipped }
      : [];
  });
}

/** Null if the battle never began. The site's and MediaMTX's clocks are never compared. */
export async function entrySpans(db: Db, battleId: number, { startedAt }: StreamRow, spans: Span[]) {
  const { liveAt } = await loadBattleFacts(db, battleId);
  return liveAt && startedAt && spansAfter(spans, (liveAt.getTime() - startedAt.getTime()) / 1000);
}
