import { useMutation, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { idInPath } from "../../lib/ids.ts";
import { tournamentPath } from "../../lib/paths.ts";
import { useFreshness } from "../../lib/push.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { Secret } from "./Secret.tsx";
import { WebhookCard } from "./WebhookCard.tsx";

function AddWebhook({ id }: { id: number }) {
  const { values, set, bind } = useFields({ url: "" });
  const add = useMutation({
    mutationFn: () =>
      api("POST /api/tournaments/:id/webhooks", { params: { id }, body: { url: values.url.trim() } }),
    onSuccess: () => set({ url: "" }),
  });
  return (
    <Card title={t("Add a webhook")}>
      <Form onSubmit={add.mutate} error={add.error} fields={["url"]}>
        <TextField
          {...bind("url")}
          label={t("Address")}
          type="url"
          autoComplete="off"
          hint={t("Paste a Discord channel's webhook address, or your own server's.")}
          required
        />
        <Button type="submit" busy={add.isPending} className="self-start">
          {t("Add webhook")}
        </Button>
      </Form>
      {add.data?.format === "standard" && (
        <Dialog
          title={t("Its signing secret")}
          description={t("Your server checks each delivery with it. Copy it now: it can't be shown again.")}
          holdsWork
          onClose={add.reset}
        >
          <Secret text={add.data.secret} />
        </Dialog>
      )}
    </Card>
  );
}

function Webhooks({ id }: { id: number }) {
  const webhooks = useQuery(apiQuery("GET /api/tournaments/:id/webhooks", { params: { id } }));
  useFreshness(`tournament:${id}`);
  return (
    <Loaded query={webhooks} skeleton={<Skeleton className="h-52 rounded-card" />}>
      {(list) => (
        <>
          {list.map((webhook) => (
            <WebhookCard key={webhook.id} tournamentId={id} webhook={webhook} />
          ))}
          <AddWebhook id={id} />
        </>
      )}
    </Loaded>
  );
}

export function WebhooksPage() {
  const id = idInPath(useParams().id);
  useTitle(t("Webhooks"));
  if (!id) return <NotFound />;
  return (
    <SignedInOnly
      sticker="trophy"
      title={t("Webhooks")}
      text={t("Sign in as one of its organisers to see them.")}
    >
      <div className="page flex max-w-3xl flex-col gap-5 py-4 lg:py-7">
        <PageHeader
          title={t("Webhooks")}
          text={t("Tell Discord, or a server of your own, when a match goes live and who wins.")}
        >
          <ButtonLink to={tournamentPath({ id })} variant="soft">
            {t("Back to the tournament")}
          </ButtonLink>
        </PageHeader>
        <Webhooks key={id} id={id} />
      </div>
    </SignedInOnly>
  );
}
