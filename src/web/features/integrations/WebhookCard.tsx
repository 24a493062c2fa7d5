import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import type { Delivery, Webhook } from "../../../contract/api/integrations.ts";
import { DELIVERY_FAULTS, type DeliveryState } from "../../../contract/integrations.ts";
import { t, word } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { formatDateTime } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { ShowMore } from "../../ui/States.tsx";

const STATE_NAMES: Record<DeliveryState, string> = {
  waiting: t("Waiting"),
  delivered: t("Delivered"),
  failed: t("Given up"),
};

const EMPTY = {
  sticker: "hourglass",
  title: t("Nothing sent yet"),
  text: t("Matches and results are sent as they happen."),
};

function answerText({ fault, responseStatus }: Pick<Delivery, "fault" | "responseStatus">): string {
  if (fault) return word(DELIVERY_FAULTS[fault]);
  return responseStatus ? t("It answered {status}.", { status: String(responseStatus) }) : "";
}

function DeliveryRow({ delivery }: { delivery: Delivery }) {
  const { type, state, attempts, createdAt, nextAttemptAt } = delivery;
  const retry =
    attempts > 0 && nextAttemptAt && t("Next try: {time}.", { time: formatDateTime(nextAttemptAt) });
  return (
    <Row
      title={type}
      facts={[formatDateTime(createdAt), answerText(delivery), retry].filter(Boolean).join(" · ")}
      actions={<Badge>{STATE_NAMES[state]}</Badge>}
    />
  );
}

export function WebhookCard({ tournamentId, webhook }: { tournamentId: number; webhook: Webhook }) {
  const params = { id: tournamentId, webhookId: webhook.id };
  const deliveries = usePagedList(
    "GET /api/tournaments/:id/webhooks/:webhookId/deliveries",
    { params },
    { pageSize: 10 },
  );
  const test = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/webhooks/:webhookId/test", { params }),
    meta: { failure: t("Couldn't send the test") },
  });
  const outcome = test.data?.state === "delivered" ? t("The test arrived.") : t("The test failed.");
  return (
    // Only the host's name, since the rest of a Discord address is its password.
    <Card
      title={new URL(webhook.url).host}
      aside={webhook.format === "discord" ? t("Discord messages") : t("Signed JSON")}
    >
      {webhook.isGone && (
        <p className="font-bold">
          {t("It answered that it is gone for good, so nothing more is sent. Remove it, and add another.")}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <Button small variant="soft" busy={test.isPending} onClick={() => test.mutate()}>
          <Send /> {t("Send a test")}
        </Button>
        <ConfirmButton
          small
          label={t("Remove")}
          question={t("Remove this webhook?")}
          consequence={t("Nothing more is sent to it, and its log goes.")}
          act={() => api("DELETE /api/tournaments/:id/webhooks/:webhookId", { params })}
        />
        <p role="status" className="text-sm">
          {test.data && `${outcome} ${answerText(test.data)}`}
        </p>
      </div>
      <Rows label={t("Deliveries")} list={deliveries} empty={EMPTY}>
        {(delivery) => <DeliveryRow key={delivery.id} delivery={delivery} />}
      </Rows>
      <ShowMore list={deliveries} />
    </Card>
  );
}
