import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { ApiToken } from "../../../contract/api/integrations.ts";
import {
  API_REFERENCE_PATH,
  TOKEN_LIMITS,
  TOKEN_SCOPES,
  type TokenScope,
} from "../../../contract/integrations.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { formatDateTime } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { Row } from "../../ui/admin/rows.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Checkbox, Form, TextField } from "../../ui/Field.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { SignedInOnly } from "../accounts/index.ts";
import { Secret } from "./Secret.tsx";

const SCOPE_TEXTS: Record<TokenScope, { name: string; may: string }> = {
  read: { name: t("Reads"), may: t("Read contests, posts and profiles as you see them") },
  organise: { name: t("Organises"), may: t("Create and run contests that have no credits at stake") },
};

function NewTokenDialog({ onClose }: { onClose(): void }) {
  const { values, bind } = useFields({ name: "", read: true, organise: true });
  const make = useMutation({
    mutationFn: () =>
      api("POST /api/me/tokens", {
        body: { name: values.name, scopes: TOKEN_SCOPES.filter((scope) => values[scope]) },
      }),
  });
  const token = make.data?.token;
  return (
    <Dialog
      title={token ? t("Your token") : t("New token")}
      description={token && t("Copy it now. It isn't stored, so it can't be shown again.")}
      holdsWork
      onClose={onClose}
    >
      {token ? (
        <Secret text={token} />
      ) : (
        <Form onSubmit={make.mutate} error={make.error} fields={["name"]}>
          <TextField
            {...bind("name")}
            label={t("What is it for?")}
            placeholder={t("League bot")}
            limit={TOKEN_LIMITS.nameLength}
            required
          />
          <div>
            {TOKEN_SCOPES.map((scope) => (
              <Checkbox key={scope} checked={values[scope]} onChange={bind(scope).onChange}>
                {SCOPE_TEXTS[scope].may}
              </Checkbox>
            ))}
          </div>
          <Button type="submit" busy={make.isPending}>
            {t("Make token")}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

function TokenRow({ token: { id, name, scopes, lastUsedAt } }: { token: ApiToken }) {
  return (
    <Row
      title={name}
      facts={[
        ...scopes.map((scope) => SCOPE_TEXTS[scope].name),
        lastUsedAt ? t("Last used {time}", { time: formatDateTime(lastUsedAt) }) : t("Never used"),
      ].join(" · ")}
      actions={
        <ConfirmButton
          small
          label={t("Revoke")}
          question={t("Revoke this token?")}
          consequence={t("Whatever uses it stops working at once.")}
          act={() => api("DELETE /api/me/tokens/:id", { params: { id } })}
        />
      }
    />
  );
}

function Tokens() {
  const tokens = useQuery(apiQuery("GET /api/me/tokens"));
  const [isMaking, setMaking] = useState(false);
  const make = (
    <Button small onClick={() => setMaking(true)}>
      <Plus /> {t("New token")}
    </Button>
  );
  return (
    <Card title={t("Your tokens")} aside={make}>
      <Loaded
        query={tokens}
        skeleton={<Skeleton className="h-24 rounded-thumb" />}
        empty={
          <EmptyState sticker="balloon" title={t("No tokens")} text={t("Make one for each script or bot.")} />
        }
      >
        {(list) => (
          <ul className="divide-y divide-line">
            {list.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </ul>
        )}
      </Loaded>
      {isMaking && <NewTokenDialog onClose={() => setMaking(false)} />}
    </Card>
  );
}

export function TokensPage() {
  useTitle(t("API tokens"));
  return (
    <SignedInOnly
      sticker="trophy"
      title={t("API tokens")}
      text={t("Sign in to make and revoke your tokens.")}
    >
      <div className="page flex max-w-3xl flex-col gap-5 py-4 lg:py-7">
        <PageHeader
          title={t("API tokens")}
          text={t(
            "A token lets a script read and organise for you. It can never vote, spend or change your account.",
          )}
        >
          <a href={API_REFERENCE_PATH} className="font-bold underline underline-offset-2">
            {t("API reference")}
          </a>
        </PageHeader>
        <Tokens />
      </div>
    </SignedInOnly>
  );
}
