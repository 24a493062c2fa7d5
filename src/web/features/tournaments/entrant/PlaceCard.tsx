import { useMutation } from "@tanstack/react-query";
import { CircleCheck, Play, Timer, Upload } from "lucide-react";
import { useState } from "react";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { formatDateTime } from "../../../lib/format.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { useOpenAcrossReload } from "../../../lib/open-across-reload.ts";
import { battlePath, deskPath, rankingPath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { useNow } from "../../../lib/site-clock.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { signInRequest, useMe, whenSignedIn } from "../../accounts/index.ts";
import { UnsentClip } from "../../media/index.ts";
import { qualifierOf } from "../stages/stage-view.ts";
import type { Deadline } from "./next-step.ts";
import { standingOf } from "./standing.ts";

const ClipDialog = lazyNamed("ClipDialog", () => import("./ClipDialog.tsx"));
const FeeDialog = lazyNamed("FeeDialog", () => import("./FeeDialog.tsx"));

const LEAVING = {
  decline: {
    label: t("Decline"),
    question: t("Decline the invitation?"),
    consequence: t(
      "The host will see that you aren't coming. You may need a new invitation to change your mind.",
    ),
  },
  withdraw: {
    label: t("Withdraw|oneself"),
    question: t("Leave this tournament?"),
    consequence: t("Nothing goes on your record, and any fee comes back."),
  },
  forfeit: {
    label: t("Forfeit"),
    question: t("Forfeit the tournament?"),
    consequence: t(
      "You are out at once, even from a match that is live or in review, and any fee stays in the pot.",
    ),
  },
};

function DeadlineNote({ label, at }: Deadline) {
  return (
    <p className="flex items-center gap-2.5 rounded-thumb bg-surface p-3">
      <Timer className="text-xl" />
      <span className="flex min-w-0 flex-1 flex-col">
        <b>{label}</b> <span className="text-sm text-muted">{formatDateTime(at)}</span>
      </span>
      <Countdown until={at} className="display text-d1" />
    </p>
  );
}

function ClipNote({ hasClip, isEntry, match }: { hasClip: boolean; isEntry: boolean; match?: Match }) {
  if (hasClip) {
    return (
      <p className="flex items-center gap-2 font-semibold text-success">
        <CircleCheck /> {isEntry ? t("Your clip is in.") : t("Your next clip is ready.")}
      </p>
    );
  }
  if (match?.battleId)
    return <p className="text-muted">{t("You can send a clip for the next round now.")}</p>;
  return (
    <p className="flex items-center gap-2.5 rounded-thumb bg-warning-tint p-3 font-semibold text-warning">
      <Timer className="text-xl" />
      {match?.clipsDueAt ? (
        <span>
          {rich("Your clip is due in <clock></clock>, by {time}. Without it you forfeit.", {
            clock: <Countdown until={match.clipsDueAt} className="tabular-nums" />,
            time: formatDateTime(match.clipsDueAt),
          })}
        </span>
      ) : (
        t("You have no clip yet. Its deadline is set once play is under way and your opponent is known.")
      )}
    </p>
  );
}

/** The reader's own part: entering, their next match, their clip, and leaving. */
export function PlaceCard({ tournament }: { tournament: Tournament }) {
  const { id, entryFee, myClip } = tournament;
  const me = useMe();
  const { wallet } = useFeatures();
  const [isPaying, setPaying] = useState(false);
  const [isUploading, setUploading] = useOpenAcrossReload(`tournament:${id}`);
  const join = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/entries", { params: { id }, body: { entryFee } }),
    meta: { failure: t("Couldn't enter") },
  });
  const now = useNow(30_000);
  const standing = me !== undefined && standingOf(tournament, me?.id, now);
  if (!standing) return null;

  const isBarred = standing.enter && entryFee > 0 && !wallet;
  const { headline, detail, enter, leave, maySendClip, match, deadline } = isBarred
    ? {
        ...standing,
        detail: t("This site has switched off its wallet, so nobody can pay the entry fee."),
        enter: undefined,
      }
    : standing;
  const isEntry = qualifierOf(tournament)?.status === "waiting";
  // One deadline at a time, and a missing clip's comes first.
  const isClipDue = maySendClip && !myClip && match?.clipsDueAt;
  const dueAt = isEntry ? deadline?.at : match?.clipsDueAt;
  const takesClip = maySendClip || (isEntry && Boolean(enter));
  function startEntering() {
    if (isEntry) setUploading(true);
    else if (entryFee > 0) setPaying(true);
    else join.mutate();
  }
  return (
    <Card title={t("Your place")}>
      <div role="status" className="flex flex-col gap-1.5">
        <p className="display text-d1 lg:text-d2">{headline}</p>
        <p className="text-muted wrap-anywhere lg:text-lg">{detail}</p>
        {enter && entryFee > 0 && (
          <p className="font-semibold">
            {t("The entry fee is {credits}.", { credits: formatCredits(entryFee) })}
          </p>
        )}
      </div>
      {deadline && !isClipDue && <DeadlineNote {...deadline} />}
      {maySendClip && <ClipNote hasClip={myClip !== null} isEntry={isEntry} match={match} />}
      {takesClip && (
        <UnsentClip slotName={`tournament:${id}`} dueAt={dueAt} onContinue={() => setUploading(true)} />
      )}
      <div className="mt-auto flex flex-wrap gap-2 empty:hidden">
        {enter && (
          <Button
            busy={join.isPending}
            onClick={() => whenSignedIn(t("Join to enter this tournament."), startEntering)}
          >
            {enter}
          </Button>
        )}
        {!me && tournament.admission === "invitation" && (
          <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in")}</Button>
        )}
        {standing.mayScore && <ButtonLink to={deskPath(tournament)}>{t("Open your desk")}</ButtonLink>}
        {standing.leadsToRanking && (
          <ButtonLink to={rankingPath(tournament)}>{t("See your result")}</ButtonLink>
        )}
        {match?.battleId && (
          <ButtonLink to={battlePath({ id: match.battleId })}>
            <Play className="fill-current" /> {t("Go to your match")}
          </ButtonLink>
        )}
        {maySendClip && (
          <Button variant={myClip || match?.battleId ? "soft" : "solid"} onClick={() => setUploading(true)}>
            <Upload /> {myClip ? t("See or replace clip") : t("Upload clip")}
          </Button>
        )}
        {/* Keyed, so that an open question closes if play starts and its answer would mean more. */}
        {leave && (
          <ConfirmButton
            key={leave}
            {...LEAVING[leave]}
            act={() => api("POST /api/tournaments/:id/leave", { params: { id } })}
          />
        )}
      </div>
      {isPaying && enter && <FeeDialog tournament={tournament} onClose={() => setPaying(false)} />}
      {isUploading && takesClip && (
        <ClipDialog
          tournament={tournament}
          dueAt={dueAt}
          fee={enter ? entryFee : 0}
          onClose={() => setUploading(false)}
        />
      )}
    </Card>
  );
}
