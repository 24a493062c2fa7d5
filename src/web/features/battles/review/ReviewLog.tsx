import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Review } from "../../../../contract/api/review.ts";
import type { RulingAction } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { nameById } from "../names.ts";

function rulingText(action: RulingAction, moderator: string, entrant: string): ReactNode {
  const values = { bdi: <bdi />, moderator };
  switch (action) {
    case "uphold":
      return rich("Moderator <bdi>{moderator}</bdi> let the result stand", values);
    case "disqualify":
      return rich("Moderator <bdi>{moderator}</bdi> disqualified <bdi>{entrant}</bdi>", {
        ...values,
        entrant,
      });
    case "extend":
      return rich("Moderator <bdi>{moderator}</bdi> extended voting", values);
    case "void":
      return rich("Moderator <bdi>{moderator}</bdi> voided votes", values);
    case "restore":
      return rich("Moderator <bdi>{moderator}</bdi> counted voided votes again", values);
    case "cancel":
      return rich("Moderator <bdi>{moderator}</bdi> cancelled the battle", values);
  }
}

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
  return (
    <ul className="flex flex-col gap-3 empty:hidden">
      {review.disputes.map(({ entryId, reason, createdAt }) => (
        <Line key={`dispute:${entryId}`} time={createdAt} reason={reason}>
          {rich("<bdi>{name}</bdi> disputed the result", { bdi: <bdi />, name: nameById(battle, entryId) })}
        </Line>
      ))}
      {review.rulings.map(({ id, moderator, involved, action, entryId, reason, createdAt }) => (
        <Line key={id} time={createdAt} reason={reason}>
          {rulingText(action, moderator.displayName, nameById(battle, entryId))}{" "}
          {involved && <Badge>{t("Involved in this battle")}</Badge>}
        </Line>
      ))}
    </ul>
  );
}
