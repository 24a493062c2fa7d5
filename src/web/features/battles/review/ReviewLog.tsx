import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Review } from "../../../../contract/api/review.ts";
import type { RulingAction } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const DEEDS: Record<RulingAction, string> = {
  uphold: t("let the result stand"),
  disqualify: "disqualified",
  extend: t("extended voting"),
  void: t("voided votes"),
  cancel: t("cancelled the battle"),
};

function Line({ time, reason, children }: { time: string; reason: string; children: ReactNode }) {
  return (
    <li>
      <p className="font-semibold">
        {children}{" "}
        <span className="text-sm font-normal text-muted">
          <TimeAgo time={time} />
        </span>
      </p>
      <p className="user-text text-muted">{reason}</p>
    </li>
  );
}

export function ReviewLog({ battle, review }: { battle: Battle; review: Review }) {
  const nameOf = (entryId: number | null) =>
    battle.entries.find(({ id }) => id === entryId)?.displayName ?? "";
  return (
    <ul className="flex flex-col gap-3 empty:hidden">
      {review.disputes.map(({ entryId, reason, createdAt }) => (
        <Line key={`dispute:${entryId}`} time={createdAt} reason={reason}>
          {rich("<bdi>{name}</bdi> disputed the result", { bdi: <bdi />, name: nameOf(entryId) })}
        </Line>
      ))}
      {review.rulings.map(({ id, moderator, involved, action, entryId, reason, createdAt }) => (
        <Line key={id} time={createdAt} reason={reason}>
          {rich("Moderator <bdi>{name}</bdi> {deed} <bdi>{name2}</bdi>", {
            bdi: <bdi />,
            name: moderator.displayName,
            deed: DEEDS[action],
            name2: nameOf(entryId),
          })}{" "}
          {involved && <Badge>{t("Involved in this battle")}</Badge>}
        </Line>
      ))}
    </ul>
  );
}
