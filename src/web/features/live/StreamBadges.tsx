import { Eye, Ticket } from "lucide-react";
import type { Stream } from "../../../contract/api/live.ts";
import { formatDollars } from "../../../contract/credits.ts";
import { formatCompact } from "../../lib/format.ts";
import { Badge, LiveBadge } from "../../ui/Badge.tsx";

/** For the top corner of a stream's picture. */
export function StreamBadges({ stream: { status, isReplay, viewers, ticketPrice } }: { stream: Stream }) {
  return (
    <div className="pointer-events-none absolute inset-x-2 top-2 flex flex-wrap items-center gap-1.5">
      {status === "live" && <LiveBadge />}
      {status === "waiting" && <Badge tone="scrim">Starting Soon</Badge>}
      {isReplay && <Badge tone="scrim">Replay</Badge>}
      {status === "live" && (
        <Badge tone="scrim">
          <Eye /> {formatCompact(viewers)} <span className="sr-only">watching</span>
        </Badge>
      )}
      {ticketPrice > 0 && (
        <Badge tone="scrim">
          <Ticket className="text-fire" /> Premium {formatDollars(ticketPrice)}
        </Badge>
      )}
    </div>
  );
}
