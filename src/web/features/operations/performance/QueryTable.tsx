import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { formatDecimal, formatNumber } from "../../../lib/format.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ShowAll } from "../../../ui/ShowAll.tsx";
import type { Metrics } from "./cards.tsx";

const SLOW_MS = 1_000;
const FIRST_FEW = 10;

const ms = (value: number) => t("{milliseconds} ms", { milliseconds: formatDecimal(value, 1) });

export function QueryTable({ queries }: Pick<Metrics, "queries">) {
  const [showsAll, setShowsAll] = useState(false);
  const rows = Object.entries(queries).sort(([, a], [, b]) => b.avg_time - a.avg_time);
  return (
    <Card title={t("Queries")} aside={t("Slowest first")} className="col-span-full">
      <table className="w-full text-end tabular-nums [&_:is(th,td)]:py-1.5 [&_:is(th,td)+*]:ps-3">
        <thead className="text-sm text-muted">
          <tr>
            <th className="text-start">{t("Query")}</th>
            <th className="text-end">{t("Runs")}</th>
            <th className="text-end">{t("Average")}</th>
            <th className="text-end max-sm:hidden">{t("Fastest")}</th>
            <th className="text-end max-sm:hidden">{t("Slowest")}</th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? rows : rows.slice(0, FIRST_FEW)).map(([name, timing]) => (
            <tr key={name} className="border-t border-line">
              <th scope="row" className="text-start font-semibold wrap-anywhere">
                {name}
              </th>
              <td>{formatNumber(timing.executions)}</td>
              <td>
                <Badge tone={timing.avg_time > SLOW_MS ? "error" : "soft"}>{ms(timing.avg_time)}</Badge>
              </td>
              <td className="max-sm:hidden">{ms(timing.min_time)}</td>
              <td className="max-sm:hidden">{ms(timing.max_time)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > FIRST_FEW && <ShowAll count={rows.length} isWhole={showsAll} onChange={setShowsAll} />}
    </Card>
  );
}
