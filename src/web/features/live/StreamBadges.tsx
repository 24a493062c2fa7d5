import { Eye, Ticket } from "lucide-react";
import type { Stream } from "../../../contract/api/live.ts";
import { formatDollars } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { formatCompact } from "../../lib/format.ts";
import { rich } from "../../lib/rich.tsx";
import { Badge, LiveBadge } from "../../ui/Badge.tsx";

/** Laid over a stream's picture, at the edge that `className` gives. */
export function StreamBadges({ stream, className }: { stream: Stream; className: string }) {
  const { status, isReplay, viewers, ticketPrice } = stream;
  return (
    <div
      className={`pointer-events-none absolute inset-x-2 flex flex-wrap items-center gap-1.5 ${className}`}
    >
      {status === "live" && <LiveBadge />}
      {status === "waiting" && <Badge tone="scrim">{t("Starting Soon")}</Badge>}
      {isReplay && <Badge tone="scrim">{t("Replay")}</Badge>}
      {status === "live" && (
        <Badge tone="scrim">
          <Eye />{" "}
          {rich("{viewers} <unseen>watching</unseen>", {
            viewers: formatCompact(viewers),
            unseen: <span className="sr-only" />,
          })}
        </Badge>
      )}
      {ticketPrice > 0 && (
        <Badge tone="scrim">
          <Ticket className="text-fire" /> {t("Premium {amount}", { amount: formatDollars(ticketPrice) })}
        </Badge>
      )}
    </div>
  );
}
