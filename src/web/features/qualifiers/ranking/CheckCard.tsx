import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { QualifierPlace } from "../../../../contract/api/qualifiers-views.ts";
import { RecountError } from "../../../../contract/ballots/shapes.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { downloadChunks, faultOf } from "../../../lib/download.ts";
import { rankingPath } from "../../../lib/paths.ts";
import { Button, buttonClass } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ErrorPanel } from "../../../ui/States.tsx";
import { FoundReceipts } from "../crowd/FoundReceipts.tsx";

const recordUrl = (id: number) => urlOf("GET /api/tournaments/:id/qualifier/ballots", { params: { id } });

async function check(id: number, shown: QualifierPlace[], signal: AbortSignal) {
  const { recountQualifier } = await import("../../../../contract/qualifiers/record.ts");
  const checked = await recountQualifier(downloadChunks(recordUrl(id), signal));
  const { tournamentId, ranking } = checked.record;
  const isSigned = ({ place, user, score }: QualifierPlace) =>
    ranking[place - 1]?.userId === user.id && ranking[place - 1]?.score === score;
  if (tournamentId !== id || !shown.every(isSigned))
    throw new RecountError(t("The ranking on this page isn't the one that was signed."));
  return checked;
}

export function CheckCard({ id, shown }: { id: number; shown: QualifierPlace[] }) {
  const [isAsked, setAsked] = useState(false);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["recount-qualifier", id],
    queryFn: ({ signal }) => check(id, shown, signal),
    structuralSharing: false,
    enabled: isAsked,
  });
  const link = buttonClass({ variant: "soft", small: true });
  const facts = data && [
    [t("The site's key"), data.record.publicKey],
    [t("Hash of the record"), data.hash],
    // not-text: a command
    [t("To recount without this page"), `versus recount ${location.origin}${rankingPath({ id })}`],
  ];
  return (
    <Card title={t("The signed record")}>
      <div className="flex flex-wrap gap-2">
        {!data && (
          <Button small busy={isFetching} onClick={() => (isAsked ? refetch() : setAsked(true))}>
            {t("Check this result")}
          </Button>
        )}
        <a
          href={urlOf("GET /api/tournaments/:id/qualifier/scores.csv", { params: { id } })}
          download
          className={link}
        >
          {t("Scores as CSV")}
        </a>
        <a href={recordUrl(id)} download={`tournament-${id}-qualifier.json`} className={link}>
          {t("Download the record")}
        </a>
      </div>
      {error && !isFetching && (
        <ErrorPanel message={t("The check failed. {fault}", { fault: faultOf(error) })} />
      )}
      {data && (
        <p role="status" className="rounded-thumb bg-success-tint p-4 font-semibold text-success">
          {t("Checked in your browser: the signature holds, and the ranking follows from the judgements.")}
        </p>
      )}
      {data?.record.rankedBy === "crowd" && <FoundReceipts record={data.record} />}
      {facts && (
        <dl className="flex flex-col gap-3">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className="text-sm font-bold">{label}</dt>
              <dd className="select-all font-mono text-sm text-muted wrap-anywhere">{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
