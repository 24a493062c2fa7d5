import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { handleOf } from "../../../../contract/accounts.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { IntegrityReport } from "../../../../contract/api/integrity.ts";
import { hasEnded } from "../../../../contract/battles.ts";
import { RING_SIGN_LABELS } from "../../../../contract/integrity.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { t, word } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime, formatList, formatUpperBound } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";

type Group = IntegrityReport["groups"][number];

function effectOf(changesResult: boolean | null): string {
  if (changesResult === null) return t("Their effect is unknown while the split is hidden.");
  return changesResult ? t("Without them the result would change.") : t("They don't change the result.");
}

function VoidForm({ battleId, group, onCancel }: { battleId: number; group: Group; onCancel(): void }) {
  const [reason, setReason] = useState("");
  const voiding = useMutation({
    mutationFn: () =>
      api("POST /api/battles/:id/void", { params: { id: battleId }, body: { group: group.key, reason } }),
  });
  return (
    <Form onSubmit={voiding.mutate} error={voiding.error} fields={["reason"]}>
      <TextField
        name="reason"
        label={t("Public reason")}
        limit={REVIEW.reasonLength}
        value={reason}
        onChange={setReason}
      />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="danger" busy={voiding.isPending}>
          {t("Void {votes, plural, one {# vote} other {# votes}}, for good", { votes: group.votes })}
        </Button>
        <Button variant="soft" onClick={onCancel}>
          {t("Keep them")}
        </Button>
      </div>
    </Form>
  );
}

function votersText({ votes, guests, someVoters }: Group): string {
  const unnamed = votes - guests - someVoters.length;
  return formatList([
    ...someVoters.map(handleOf),
    ...(unnamed > 0 ? [t("{unnamed, plural, one {# more member} other {# more members}}", { unnamed })] : []),
    ...(guests > 0 ? [t("{guests, plural, one {# guest} other {# guests}}", { guests })] : []),
  ]);
}

function GroupRow({ battle, group }: { battle: Battle; group: Group }) {
  const [isVoiding, setVoiding] = useState(false);
  const { votes, entryId, round, signs, firstAt, lastAt } = group;
  const seconds = (Date.parse(lastAt) - Date.parse(firstAt)) / 1000;
  const entry = battle.entries.find(({ id }) => id === entryId);
  const name = entry?.displayName ?? t("one side");
  const cast = {
    duration: formatUpperBound(seconds),
    time: formatDateTime(firstAt),
    voters: votersText(group),
  };
  return (
    <li className="flex flex-col gap-2 rounded-thumb border border-line p-4">
      <h3 className="text-lg font-extrabold">
        {battle.totalRounds > 1
          ? rich("{votes, plural, one {# vote} other {# votes}} for <bdi>{name}</bdi> in round {round}", {
              votes,
              bdi: <bdi />,
              name,
              round,
            })
          : rich("{votes, plural, one {# vote} other {# votes}} for <bdi>{name}</bdi>", {
              votes,
              bdi: <bdi />,
              name,
            })}
      </h3>
      <div className="flex flex-wrap gap-1.5">
        {signs.map((sign) => (
          <Badge key={sign}>{word(RING_SIGN_LABELS[sign])}</Badge>
        ))}
      </div>
      <p className="text-sm text-muted wrap-anywhere">
        {t("Cast within {duration}, from {time} · {voters}", cast)}
      </p>
      <p className="font-semibold">{effectOf(group.changesResult)}</p>
      {isVoiding && <VoidForm battleId={battle.id} group={group} onCancel={() => setVoiding(false)} />}
      {!isVoiding && !hasEnded(battle.status) && (
        <Button variant="soft" small className="self-start" onClick={() => setVoiding(true)}>
          {t("Void these votes")}
        </Button>
      )}
    </li>
  );
}

function Findings({ battle, report }: { battle: Battle; report: IntegrityReport }) {
  const { votes, voided, suspicious, groups, hasTraces } = report;
  const counts = t(
    "Of {votes, plural, one {# vote} other {# votes}}, {voided, number} void and {suspicious, number} suspicious.",
    { votes, voided, suspicious },
  );
  const caveat = hasTraces || votes === 0 ? "" : ` ${t("No record of their networks and devices remains.")}`;
  if (groups.length === 0)
    return <EmptyState sticker="magnifying-glass" title={t("No rings found")} text={counts + caveat} />;
  return (
    <>
      <p className="font-bold">
        {counts} {effectOf(report.changesResult)}
        {caveat}
      </p>
      <ul className="flex flex-col gap-3">
        {groups.map((group) => (
          <GroupRow key={group.key} battle={battle} group={group} />
        ))}
      </ul>
    </>
  );
}

export function IntegrityDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const report = useQuery({
    ...apiQuery("GET /api/battles/:id/integrity", { params: { id: battle.id } }),
    gcTime: 0,
  });
  return (
    <Dialog
      title={t("Integrity report")}
      description={t(
        "Groups with two or more signs of one hand. Signs aren't proof, and nothing is voided unless you do it.",
      )}
      wide
      holdsWork
      onClose={onClose}
    >
      <Loaded query={report} skeleton={<Skeleton className="h-48 rounded-thumb" />}>
        {(loaded) => <Findings battle={battle} report={loaded} />}
      </Loaded>
    </Dialog>
  );
}
