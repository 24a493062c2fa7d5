import { clsx } from "clsx";
import { Fragment } from "react";
import { Link } from "react-router";
import type { Standing } from "../../../../contract/api/tournament-stages.ts";
import { TIE_BREAK_TEXTS } from "../../../../contract/stages.ts";
import { wordDeparture } from "../../../../contract/tournaments.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { profilePath } from "../../../lib/paths.ts";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { useMe } from "../../accounts/index.ts";
import { findEntrant, sideIdOf } from "../bracket/matches.ts";
import { toldApart } from "../namesakes.ts";
import { isAboveCut, type StageView } from "../stages/stage-view.ts";

const FIGURE = "px-1.5 text-center tabular-nums";
const WIDE = "max-sm:hidden";

const percent = (share = 0) => t("{percent}%", { percent: formatNumber(share) });

/** Why someone is below the row above, with as many points. Before anyone has played, the order is plainly by seed. */
function tieText({ field }: StageView, row: Standing, above?: Standing): string | null {
  if (!row.tieBreak || !above || !(row.record?.played || above.record?.played)) return null;
  const figureOf = {
    buchholz: ({ record }: Standing) => record?.buchholz,
    share: ({ record }: Standing) => percent(record?.share),
    seed: ({ userId }: Standing) => field.indexOf(userId) + 1,
    head_to_head: () => undefined,
  }[row.tieBreak];
  const [rule, own, theirs] = [word(TIE_BREAK_TEXTS[row.tieBreak].name), figureOf(row), figureOf(above)];
  return own === undefined || theirs === undefined
    ? t("{rule}: behind", { rule })
    : t("{rule}: {own} to {theirs}", { rule, own, theirs });
}

function Row({ stage, row, above }: { stage: StageView; row: Standing; above?: Standing }) {
  const me = useMe();
  const { userId, place, groupPlace, record } = row;
  const entrant = findEntrant(stage.tournament, userId);
  if (!entrant || !record) return null;
  const wentOn = stage.tournament.stages[stage.index + 1]?.field.includes(userId);
  const departure = wentOn ? null : wordDeparture(entrant);
  const note = departure ?? tieText(stage, row, above);
  return (
    <tr
      className={clsx(
        "h-12 border-t border-line",
        sideIdOf(stage.tournament, me?.id) === userId && "bg-fire/15",
      )}
    >
      <td
        className={clsx("display text-center text-lg", isAboveCut(stage, userId, place) && "text-fire-text")}
      >
        {groupPlace ?? place}
      </td>
      <th scope="row" className="text-start font-normal">
        <Link to={profilePath(entrant.user)} className="flex min-h-11 items-center gap-2 py-1">
          <Avatar person={entrant.user} size={28} />
          <span className="flex min-w-0 flex-col">
            <PersonName
              person={toldApart(stage.tournament, entrant)}
              className={clsx(departure && "text-muted line-through")}
            />
            {note && <span className="text-xs text-muted">{note}</span>}
          </span>
        </Link>
      </th>
      <td className={clsx(FIGURE, WIDE, "text-muted")}>{record.played}</td>
      <td className={clsx(FIGURE, "whitespace-nowrap")}>
        {[record.wins, record.draws, record.losses].join("-")}
      </td>
      {stage.format === "swiss" && <td className={clsx(FIGURE, WIDE, "text-muted")}>{record.buchholz}</td>}
      <td className={clsx(FIGURE, WIDE, "text-muted")}>{record.played > 0 ? percent(record.share) : "–"}</td>
      <td className={clsx(FIGURE, "display text-d1")}>{record.points}</td>
    </tr>
  );
}

function Heading({ short, long, className }: { short: string; long: string; className: string }) {
  return (
    <th scope="col" className={clsx("font-semibold", className)}>
      <span aria-hidden data-tip={long}>
        {short}
      </span>
      <span className="sr-only">{long}</span>
    </th>
  );
}

interface TableProps {
  stage: StageView;
  title: string;
  /** One group's, or a whole Swiss stage's. */
  rows: Standing[];
  /** Which of them to show. */
  only?(row: Standing): boolean;
}

export function Table({ stage, title, rows, only = () => true }: TableProps) {
  const lastThrough = rows.findLast(({ userId, place }) => isAboveCut(stage, userId, place));
  if (!rows.some(only)) return null;
  return (
    <div className="relative overflow-hidden rounded-thumb bg-surface ring-1 ring-line">
      <table className="w-full table-fixed">
        <caption className="display px-3 pt-3 text-start text-d1">{title}</caption>
        <thead className="text-xs text-muted">
          <tr className="h-8">
            <Heading short="#" long={t("Place")} className="w-10" />
            <th scope="col" className="text-start font-semibold">
              {t("Entrant")}
            </th>
            <th scope="col" className={clsx("w-14 font-semibold", WIDE)}>
              {t("Played|count")}
            </th>
            <Heading short={t("W-D-L")} long={t("Wins, draws and losses")} className="w-16" />
            {stage.format === "swiss" && (
              <Heading
                short={t("Opp.")}
                long={word(TIE_BREAK_TEXTS.buchholz.name)}
                className={`w-12 ${WIDE}`}
              />
            )}
            <th scope="col" className={clsx("w-16 font-semibold", WIDE)}>
              {word(TIE_BREAK_TEXTS.share.name)}
            </th>
            <Heading short={t("Pts")} long={t("Points")} className="w-12" />
          </tr>
        </thead>
        <tbody>
          {rows.map(
            (row, index) =>
              only(row) && (
                <Fragment key={row.userId}>
                  <Row stage={stage} row={row} above={rows[index - 1]} />
                  {row === lastThrough && index < rows.length - 1 && (
                    <tr>
                      <td colSpan={4} className="h-5">
                        <span className="absolute inset-x-0 -mt-2.5 h-5 bg-fire text-center text-xs/5 font-extrabold uppercase text-ink">
                          {stage.status === "ended"
                            ? t("Those above went through")
                            : t("Those above go through")}
                        </span>
                      </td>
                    </tr>
                  )}
                </Fragment>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
