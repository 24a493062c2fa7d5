import { clsx } from "clsx";
import { ShieldCheck } from "lucide-react";
import { handleOf } from "../../../contract/accounts.ts";
import { describeResult, nameOf, type Recount } from "../../../contract/ballots/recount.ts";
import type { ListHead } from "../../../contract/ballots/shapes.ts";
import { t } from "../../../contract/words.ts";
import { formatNumber } from "../../lib/format.ts";
import { Figures } from "../../ui/Amounts.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { Card } from "../../ui/Card.tsx";
import { SIDE_LOOKS } from "../battles/index.ts";

function Tally({ head: { entrants, tally } }: { head: ListHead }) {
  const rounds = tally.map((split, index) => ({ number: index + 1, split }));
  return (
    <table className="w-full table-fixed text-end tabular-nums">
      <thead>
        <tr>
          <th scope="col" className="w-16 pb-2 text-start text-sm font-semibold text-muted">
            {t("Round")}
          </th>
          {entrants.map(({ side, username }) => (
            <th key={side} scope="col" className={clsx("ps-3 pb-2 wrap-anywhere", SIDE_LOOKS[side].text)}>
              {handleOf({ username })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ number, split }) => (
          <tr key={number} className="border-t border-line">
            <th scope="row" className="py-2 text-start">
              {number}
            </th>
            {entrants.map(({ side }) => (
              <td key={side} className="display text-d1">
                {formatNumber(split[side])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CountCard({ list, caveat }: { list: Recount; caveat: string | null }) {
  const { head, listed, voided } = list;
  const verified = (
    <Badge tone="success">
      <ShieldCheck />
      {t("Signature and count match")}
    </Badge>
  );
  return (
    <Card title={t("The recount")} aside={verified}>
      <div>
        <p className="display text-d1 wrap-anywhere">{describeResult(head)}</p>
        <p className="text-muted">
          {voided > 0
            ? t(
                "Your browser read {listed, plural, one {# ballot} other {# ballots}}, and left out {voided, number} that a moderator voided.",
                { listed, voided },
              )
            : t("Your browser read {listed, plural, one {# ballot} other {# ballots}}.", { listed })}
        </p>
        {caveat && <p className="mt-1 font-semibold">{caveat}</p>}
      </div>
      <Tally head={head} />
      {head.judges.length > 0 && (
        <div className="flex flex-col gap-2 rounded-thumb bg-surface p-3">
          <h3 className="font-extrabold">{t("Judges' picks")}</h3>
          <Figures
            rows={head.judges.map(({ username, entryId }) => [
              handleOf({ username }),
              entryId ? nameOf(head, entryId) : t("No pick"),
            ])}
          />
          <p className="text-sm text-muted">{t("The judges decide. If they are level, the crowd does.")}</p>
        </div>
      )}
    </Card>
  );
}
