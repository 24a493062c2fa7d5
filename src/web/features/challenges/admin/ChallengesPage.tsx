import { Plus } from "lucide-react";
import { useState } from "react";
import type { Challenge } from "../../../../contract/api/challenges.ts";
import { CHALLENGE_STATUSES } from "../../../../contract/challenges.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { useNow } from "../../../lib/site-clock.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { AdminOnly } from "../../accounts/index.ts";
import { useArenaOf } from "../../arenas/index.ts";
import { challengeTiming } from "../wording.ts";
import { EditChallengeDialog } from "./EditChallengeDialog.tsx";
import { NewChallengeDialog } from "./NewChallengeDialog.tsx";

const GROUPS = [
  { value: "active", label: t("Active") },
  { value: "upcoming", label: t("Upcoming") },
  { value: "ended", label: t("Ended") },
] as const;

const EMPTY = {
  sticker: "high-voltage",
  title: t("No challenges here"),
  text: t("A challenge pairs whoever joins it into battles."),
};

function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const arenaOf = useArenaOf();
  const { id, status, prize, prizesLeft } = challenge;
  const [isEditing, setEditing] = useState(false);
  const timing = challengeTiming(challenge, useNow(30_000));
  const facts = [
    arenaOf(challenge.arena).name,
    timing,
    t("{participants, plural, one {# participant} other {# participants}}", {
      participants: challenge.participants,
    }),
    prize > 0 &&
      t("{prizesLeft, plural, one {# prize} other {# prizes}} of {credits} left", {
        prizesLeft,
        credits: formatCredits(prize),
      }),
  ];
  const end = () => api("POST /api/challenges/:id/end", { params: { id } });
  return (
    <Row
      title={challenge.title}
      facts={facts.filter(Boolean).join(" · ")}
      actions={
        <>
          {challenge.featured && <Badge tone="success">{t("Featured")}</Badge>}
          <Button variant="soft" small onClick={() => setEditing(true)}>
            {t("Edit")}
          </Button>
          {status !== "ended" && (
            <ConfirmButton
              small
              label={t("End|verb")}
              question={t("End this challenge?")}
              consequence={t(
                "Nobody else can join, and anyone still waiting for a rival is let go. Pairs play on.",
              )}
              act={end}
            />
          )}
          {isEditing && <EditChallengeDialog challenge={challenge} onClose={() => setEditing(false)} />}
        </>
      }
    />
  );
}

function Challenges() {
  const [status, setStatus] = useUrlChoice("status", CHALLENGE_STATUSES);
  const [isAdding, setAdding] = useState(false);
  const challenges = usePagedList("GET /api/challenges", { query: { status } }, { pageSize: 24 });
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Chips label={t("Show")} value={status} options={GROUPS} onChange={setStatus} />
        <Button small onClick={() => setAdding(true)}>
          <Plus /> {t("New challenge")}
        </Button>
      </div>
      <Rows label={t("Challenges")} list={challenges} empty={EMPTY}>
        {(challenge) => <ChallengeRow key={challenge.id} challenge={challenge} />}
      </Rows>
      <ShowMore list={challenges} />
      {isAdding && (
        <NewChallengeDialog onSet={({ status }) => setStatus(status)} onClose={() => setAdding(false)} />
      )}
    </>
  );
}

export function ChallengesPage() {
  return (
    <AdminPage title={t("Challenges")}>
      <AdminOnly>
        <Challenges />
      </AdminOnly>
    </AdminPage>
  );
}
