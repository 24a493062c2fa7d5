import type { Appeal } from "../../../../contract/api/moderation.ts";
import type { AppealOutcome, Sanction } from "../../../../contract/moderation.ts";
import { api } from "../../../lib/api.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Card } from "../../../ui/Card.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { DecisionStatus, Statement, titleOf } from "../DecisionSummary.tsx";
import { type Order, OrderButton } from "./OrderButton.tsx";
import { EvidenceList, Handle, useStaffList } from "./parts.tsx";

const GRANTS: Record<Sanction, string> = {
  remove: "What was removed is restored.",
  warn: "The warning is withdrawn.",
  suspend: "The suspension is lifted.",
};

function AppealCard({ appeal: { id, author, moderator, decision, evidence, mayDeny } }: { appeal: Appeal }) {
  const sender =
    (outcome: AppealOutcome) =>
    ({ reason }: Order) =>
      api("POST /api/admin/appeals/:id/answer", { params: { id }, body: { outcome, reason } });
  return (
    <Card title={titleOf(decision)} aside={<DecisionStatus decision={decision} />}>
      <EvidenceList evidence={evidence} />
      <Statement label={`@${moderator.username}'s reason`} text={decision.reason} />
      <Statement label="The appeal" text={decision.appeal?.text ?? ""} />
      <div className="action-row">
        <p className="flex-1 basis-full sm:basis-56 text-muted">
          From <Handle person={author} />.
          {!mayDeny && " It was your decision, so only another moderator can deny this."}
        </p>
        {mayDeny && (
          <OrderButton
            label="Deny"
            question="Deny this appeal?"
            consequence="The decision stands, and they can't appeal it again."
            done="Appeal denied"
            send={sender("denied")}
          />
        )}
        <OrderButton
          variant="solid"
          label="Grant"
          question="Grant this appeal?"
          consequence={GRANTS[decision.action]}
          done="Appeal granted"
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
        empty={<EmptyState as="h2" sticker="sparkles" title="Nothing here" text="No appeal is waiting." />}
      >
        {(appeals) => appeals.map((appeal) => <AppealCard key={appeal.id} appeal={appeal} />)}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function AppealsPage() {
  return (
    <AdminPage title="Appeals">
      <Queue />
    </AdminPage>
  );
}
