import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Consent } from "../../../../contract/api/payments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Note } from "../../accounts/index.ts";

const TITLE = t("Guardian's consent");

export function GuardianCard({ guardian }: { guardian: Consent | null }) {
  const [username, setUsername] = useState("");
  const ask = useMutation({
    mutationFn: () => api("PUT /api/wallet/guardian", { body: { username } }),
    onSuccess: () => setUsername(""),
  });

  if (guardian?.consentedAt) {
    return (
      <Card title={TITLE} aside={<Badge tone="success">{t("Given")}</Badge>}>
        <p className="text-muted wrap-anywhere">
          {t("@{username} consented to your payouts on {time}.", {
            username: guardian.person.username,
            time: formatDateTime(guardian.consentedAt),
          })}
        </p>
      </Card>
    );
  }
  return (
    <Card title={TITLE} aside={<Badge tone="waiting">{guardian ? t("Waiting") : t("Needed")}</Badge>}>
      <p className="text-muted">
        {t(
          "Under 18, you need a parent or guardian to consent before you can connect an account or cash out. They do it from an account of their own.",
        )}
      </p>
      {guardian && (
        <Note>
          {t("You asked @{username}. They will find your request in their wallet.", {
            username: guardian.person.username,
          })}
        </Note>
      )}
      <Form onSubmit={ask.mutate} error={ask.error} fields={["username"]}>
        <TextField
          name="username"
          label={t("Their username")}
          autoCapitalize="none"
          autoComplete="off"
          required
          value={username}
          onChange={setUsername}
        />
        <Button type="submit" variant={guardian ? "soft" : "solid"} busy={ask.isPending}>
          {guardian ? t("Ask someone else") : t("Ask for consent")}
        </Button>
      </Form>
    </Card>
  );
}
