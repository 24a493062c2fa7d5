import { useMutation } from "@tanstack/react-query";
import { Bell, BellOff, Copy, Download, ShieldCheck } from "lucide-react";
import { Link } from "react-router";
import type { MyVote } from "../../../../contract/api/my-votes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { ButtonLink, IconButton, iconButtonClass } from "../../../ui/Button.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { useMe } from "../../accounts/index.ts";
import { checkPath, receiptsDownload } from "../../battles/index.ts";
import { PickResult } from "./PickResult.tsx";

function NewsButton({ vote: { battleId, isMuted } }: { vote: MyVote }) {
  const change = useMutation({
    mutationFn: () =>
      api(`${isMuted ? "POST" : "DELETE"} /api/battles/:id/follow`, { params: { id: battleId } }),
    meta: { failure: t("Couldn't change whether you follow this battle") },
  });
  return (
    <IconButton
      icon={isMuted ? BellOff : Bell}
      label={isMuted ? t("Hear of this battle again") : t("Stop news of this battle")}
      variant="plain"
      small
      onClick={() => change.mutate()}
    />
  );
}

export function VoteRow({ vote }: { vote: MyVote }) {
  const { pick, rival, receipt, round, totalRounds, result, endTime, withJudges } = vote;
  const battle = { id: vote.battleId };
  const me = useMe();
  return (
    <li className="flex flex-col gap-2.5 rounded-card border border-line p-4">
      <div className="flex items-center gap-3">
        <Avatar person={pick} size={44} />
        <div className="min-w-0 flex-1">
          <Link to={battlePath(battle)} className="block truncate text-lg font-extrabold hover:underline">
            <bdi>{vote.title}</bdi>
          </Link>
          <p className="text-muted wrap-anywhere">
            {rich("You backed <b>{pick}</b> against <name>{rival}</name>", {
              b: <bdi className="font-bold text-fore" />,
              name: <bdi />,
              pick: pick.displayName,
              rival: rival.displayName,
            })}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
        <PickResult vote={vote} />
        {withJudges !== null && <Badge>{withJudges ? t("With the judges") : t("Against the judges")}</Badge>}
        {vote.isVoided && <Badge tone="error">{t("Not counted")}</Badge>}
        {totalRounds > 1 && <Badge>{t("Round {round}", { round })}</Badge>}
        {result === "pending" && endTime ? (
          t("Ends {time}", { time: formatDateTime(endTime) })
        ) : (
          <TimeAgo time={vote.castAt} />
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1 border-t border-line pt-2.5">
        <p className="flex-1 text-sm text-muted max-sm:basis-full">
          {rich("Vote receipt <b>{receipt}</b>", {
            b: <strong className="whitespace-nowrap text-fore" />,
            receipt,
          })}
        </p>
        <ButtonLink to={checkPath(battle)} variant="soft" small className="me-auto">
          <ShieldCheck /> {t("Check your vote")}
        </ButtonLink>
        <IconButton
          icon={Copy}
          label={t("Copy receipt")}
          variant="plain"
          small
          onClick={() => copyText(receipt)}
        />
        <a
          {...receiptsDownload(battle)}
          data-tip={t("Download signed receipt")}
          className={iconButtonClass({ variant: "plain", small: true })}
        >
          <Download />
          <span className="sr-only">{t("Download signed receipt")}</span>
        </a>
        {me && <NewsButton vote={vote} />}
      </div>
    </li>
  );
}
