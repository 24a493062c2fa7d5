import { clsx } from "clsx";
import type { Media } from "../../contract/api/media.ts";
import { t } from "../../contract/words.ts";
import { Badge } from "../ui/Badge.tsx";

/** For an entry's picture. Its tip says all that the server can know. */
export function OneTakeBadge({ clip, className }: { clip?: Media; className: string }) {
  if (!clip?.isOneTake) return null;
  return (
    <span
      data-tip={t(
        "Its timing fits one recording made here, and its picture wasn't edited here. That can't prove what was filmed.",
      )}
      className={clsx("pointer-events-auto flex", className)}
    >
      <Badge tone="scrim">{t("One take")}</Badge>
    </span>
  );
}
