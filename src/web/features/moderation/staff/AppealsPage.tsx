import type { Appeal } from "../../../../contract/api/moderation.ts";
import type { AppealOutcome, Sanction } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { rich } from "../../../lib/rich.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Card } from "../../../ui/Card.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { DecisionStatus, Statement, titleOf } from "../DecisionSummary.tsx";
import { type Order, OrderButton } from "./OrderButton.tsx";
import { EvidenceList, Handle, useStaffList } from "./parts.tsx";

const GRANTS: Record<Sanction, string> = {
  remove: t("What was removed is restored."),
  warn: t("The warning is withdrawn."),
  suspend: t("The suspension is lifted."),
};

function AppealCard({ appeal: { id, author, moderator, decision, evidence, mayDeny } }: { appeal: Appeal }) {
  const sender =
    (outcome: AppealOutcome) =>
    ({ reason }: Order) =>
      api("POST /api/admin/appeals/:id/answer", { params: { id }, body: { outcome, reason } });
  return (
    <Card title={titleOf(decision)} aside={<DecisionStatus decision={decision} />}>
      <EvidenceList evidence={evidence} />
      <Statement label={t("@{username}'s reason", { username: moderator.username })} text={decision.reason} />
      <Statement label={t("The appeal")} text={decision.appeal?.text ?? ""} />
      <div className="action-row">
        <p className="flex-1 basis-full sm:basis-56 text-muted">
          {rich("From <author></author>.", { author: <Handle person={author} /> })}
          {!mayDeny && ` ${t("It was your decision, so only another moderator can deny this.")}`}
        </p>
        {mayDeny && (
          <OrderButton
            label={t("Deny")}
            question={t("Deny this appeal?")}
            consequence={t("The decision stands, and they can't appeal it again.")}
            done={t("Appeal denied")}
            send={sender("denied")}
          />
        )}
        <OrderButton
          variant="solid"
          label={t("Grant")}
          question={t("Grant this appeal?")}
          consequence={GRANTS[decision.action]}
          done={t("Appeal granted")}
          send={sender("granted")}
        />
      </div>
    </Card>
  );
}

function Queue() {
  const list = useStaffList("GET /api/admin/appeals");
  return (
    <>
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-64 rounded-card" />}
        empty={
          <EmptyState
            as="h2"
            sticker="sparkles"
            title={t("Nothing here")}
            text={t("No appeal is waiting.")}
          />
        }
      >
        {(appeals) => appeals.map((appeal) => <AppealCard key={appeal.id} appeal={appeal} />)}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function AppealsPage() {
  return (
    <AdminPage title={t("Appeals")}>
      <Queue />
    </AdminPage>
  );
}
