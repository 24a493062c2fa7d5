import { Timer } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { formatDuration, formatUpperBound } from "../../../lib/format.ts";

/** Says that a battle or a tournament got back the time that the site was down. */
export function OutageNote({ seconds }: { seconds: number }) {
  const duration = formatUpperBound(seconds);
  return (
    <p
      role="status"
      className="flex items-center gap-2.5 rounded-thumb bg-warning-tint p-3 font-semibold text-warning"
    >
      <Timer className="text-xl" />
      {duration === formatDuration(seconds)
        ? t("The site was down for {duration}. That time was added to the deadlines here.", { duration })
        : t("The site was down for about {duration}. That time was added to the deadlines here.", {
            duration,
          })}
    </p>
  );
}
