import { MEDIA_LIMITS } from "../../../contract/media.ts";
import type { Span } from "./media-server/recordings.ts";

const SHORTEST_SPAN_SECONDS = 0.5;
/** Joining can add a frame or two to each span, and the whole must stay within the limit for a video. */
const JOIN_SLACK_SECONDS = 0.1;

/** What to keep of a recording: as much, from its start, as a video may last. */
export function planReplay(recorded: Span[]): { spans: Span[]; isCut: boolean } {
  const spans: Span[] = [];
  let secondsLeft: number = MEDIA_LIMITS.videoSeconds;
  for (const span of recorded.filter(({ duration }) => duration >= SHORTEST_SPAN_SECONDS)) {
    if (span.duration > secondsLeft) {
      if (secondsLeft >= SHORTEST_SPAN_SECONDS) spans.push({ ...span, duration: secondsLeft });
      return { spans, isCut: true };
    }
    spans.push(span);
    secondsLeft -= span.duration + JOIN_SLACK_SECONDS;
  }
  return { spans, isCut: false };
}
