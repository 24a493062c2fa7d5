import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ModerationDecision } from "../../../contract/api/moderation.ts";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { formatDateTime } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useNow } from "../../lib/site-clock.ts";
import { useTitle } from "../../lib/title.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { DecisionStatus, Statement, titleOf } from "./DecisionSummary.tsx";
import { KIND_TEXTS } from "./wording.ts";

const TITLE = t("Account standing");

function AppealDialog({ id, onClose }: { id: number; onClose(): void }) {
  const { values, bind } = useFields({ text: "" });
  const send = useMutation({
    mutationFn: () => api("POST /api/me/decisions/:id/appeal", { params: { id }, body: values }),
    onSuccess() {
      toast({ title: t("Appeal sent"), description: t("You'll be notified of the answer.") });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Appeal this decision")}
      description={t("You can appeal it once, so say everything now.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={send.mutate} error={send.error} fields={["text"]}>
        <TextField
          label={t("Why was it wrong?")}
          rows={5}
          limit={MODERATION_LIMITS.appealLength}
          {...bind("text")}
        />
        <Button type="submit" busy={send.isPending}>
          {t("Send appeal")}
        </Button>
      </Form>
    </Dialog>
  );
}

function FilesNote({ filesKeptUntil, appeal }: ModerationDecision) {
  const now = useNow(60_000);
  if (!filesKeptUntil) return null;
  const until = new Date(filesKeptUntil);
  const date = formatDateTime(filesKeptUntil);
  let text = appeal
    ? t("Its files are deleted on {date}.", { date })
    : t("Its files are deleted on {date}, unless you appeal first.", { date });
  if (until.getTime() <= now) text = t("The time for which its files were kept ended on {date}.", { date });
  if (appeal && !appeal.outcome && new Date(appeal.createdAt) < until)
    text = t("Its files are kept until your appeal is answered.");
  return <p className="text-muted">{text}</p>;
}

function DecisionCard({ decision }: { decision: ModerationDecision }) {
  const [isAppealing, setAppealing] = useState(false);
  const { id, about, reason, appeal, state } = decision;
  return (
    <Card title={titleOf(decision)} aside={<DecisionStatus decision={decision} />}>
      {about?.excerpt && <Statement label={KIND_TEXTS[about.kind].yours} text={about.excerpt} />}
      <Statement label={t("The moderator's reason")} text={reason} />
      {appeal && <Statement label={t("Your appeal")} text={appeal.text} />}
      {appeal?.answer && <Statement label={t("The answer")} text={appeal.answer} />}
      <FilesNote {...decision} />
      {state === "in_force" && !appeal && (
        <Button className="self-start" onClick={() => setAppealing(true)}>
          {t("Appeal")}
        </Button>
      )}
      {isAppealing && <AppealDialog id={id} onClose={() => setAppealing(false)} />}
    </Card>
  );
}

function Decisions() {
  const list = usePagedList("GET /api/me/decisions", {}, { pageSize: 20 });
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-4 px-(--gutter) py-4 lg:py-7">
      <h1 className="display text-d2 lg:text-d3">{TITLE}</h1>
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-44 rounded-card" />}
        empty={
          <EmptyState
            as="h2"
            sticker="thumbs-up"
            title={t("All clear")}
            text={t("No moderator has made a decision about you. Any would show here, with a way to appeal.")}
          />
        }
      >
        {(decisions) => decisions.map((decision) => <DecisionCard key={decision.id} decision={decision} />)}
      </Loaded>
      <ShowMore list={list} />
    </div>
  );
}

export function DecisionsPage() {
  useTitle(TITLE);
  return (
    <SignedInOnly
      sticker="locked"
      title={TITLE}
      text={t("Sign in to see moderators' decisions about you, and to appeal.")}
    >
      <Decisions />
    </SignedInOnly>
  );
}
