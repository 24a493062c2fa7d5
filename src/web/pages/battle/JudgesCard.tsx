import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { isJudge, nameById, nameOrHandle, OwnPick, peoplesChoiceText } from "../../features/battles/index.ts";
import { ReportButton } from "../../features/moderation/index.ts";
import { api } from "../../lib/api.ts";
import { JUDGES_ID } from "../../lib/paths.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";

function Judgement({ battle, judge }: { battle: Battle; judge: Battle["judges"][number] }) {
  const { id, user, scores, verdict } = judge;
  return (
    <>
      {scores && (
        <table className="w-full table-fixed text-sm [&_td]:text-end [&_td]:tabular-nums">
          <thead className="text-muted">
            <tr>
              <td />
              {battle.entries.map((entry) => (
                <th key={entry.id} className="truncate text-end">
                  <bdi>{nameOrHandle(battle, entry)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {battle.criteria.map(({ name, weight }, index) => (
              <tr key={name}>
                <th scope="row" className="truncate text-start font-normal">
                  <bdi>{name}</bdi> ×{weight}
                </th>
                {battle.entries.map(({ side }) => (
                  <td key={side}>{scores[side][index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {verdict && (
        <div className="flex items-start gap-1">
          <blockquote className="user-text min-w-0 flex-1">{verdict}</blockquote>
          <ReportButton kind="verdict" id={id} authorId={user.id} label={t("Report this verdict")} small />
        </div>
      )}
    </>
  );
}

function standingOf(battle: Battle, { hasPicked, entryId }: Battle["judges"][number]): string {
  if (entryId) return t("Picked {name}", { name: nameById(battle, entryId) });
  if (battle.status === "live" && hasPicked) return t("Has picked");
  if (battle.isActive) return t("Deciding");
  return battle.liveAt ? t("No pick") : t("Judge");
}

function summary(battle: Battle): string | undefined {
  if (battle.cancelReason || battle.outcome === "walkover") return undefined;
  if (battle.outcome) return peoplesChoiceText(battle);
  if (battle.crowdIsJudge) return t("The crowd's choice counts as one more pick, and decides a level panel.");
  return t("Their picks decide. If those who pick are level, the crowd does.");
}

/** A match's judge steps down on its tournament's page. */
const mayStepDown = ({ tournamentId, status, isActive, judges }: Battle, userId?: number) =>
  !tournamentId &&
  (isActive || isBeforeStart(status)) &&
  judges.some(({ user, hasPicked }) => user.id === userId && !hasPicked);

function StepDown({ battle: { id } }: { battle: Battle }) {
  return (
    <div>
      <ConfirmButton
        small
        label={t("Step down")}
        question={t("Step down as a judge?")}
        consequence={t("You can then vote like anyone else. The host and the entrants are told.")}
        act={() => api("DELETE /api/battles/:id/judges/me", { params: { id } })}
      />
    </div>
  );
}

export function JudgesCard({ battle }: { battle: Battle }) {
  const me = useMe();
  return (
    <Card id={JUDGES_ID} title={t("Judges")} aside={summary(battle)}>
      <ul className="grid gap-x-8 gap-y-3 lg:grid-cols-3">
        {battle.judges.map((judge) => (
          <li key={judge.user.id} className="flex min-w-0 flex-col gap-2">
            <div className="flex min-w-0 items-center gap-3">
              <Avatar person={judge.user} />
              <PersonName person={judge.user} className="me-auto" />
              <Badge>
                <span className="max-w-36 truncate">{standingOf(battle, judge)}</span>
              </Badge>
            </div>
            <Judgement battle={battle} judge={judge} />
          </li>
        ))}
      </ul>
      {battle.isActive && isJudge(battle, me?.id) && <OwnPick battle={battle} />}
      {mayStepDown(battle, me?.id) && <StepDown battle={battle} />}
    </Card>
  );
}
