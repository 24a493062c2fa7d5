// The guardian's side of consent. It shows only to someone who has been asked.
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Consent } from "../../../contract/api/payments.ts";
import { PLATFORM_FEE_PERCENT } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { formatDateTime } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";

function ConsentDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const [legalName, setLegalName] = useState("");
  const consent = useMutation({
    mutationFn: () => api("PUT /api/wallet/wards/:id", { params: { id: person.id }, body: { legalName } }),
    onSuccess: onClose,
  });
  const description = t(
    "By signing, you confirm that you are the parent or legal guardian of @{username}, and that they may cash out their earnings, less the {platformFeePercent}% fee. You can withdraw this here at any time.",
    { username: person.username, platformFeePercent: PLATFORM_FEE_PERCENT },
  );
  return (
    <Dialog
      title={t("Consent to payouts")}
      description={description}
      holdsWork={legalName !== ""}
      onClose={onClose}
    >
      <Form onSubmit={consent.mutate} error={consent.error} fields={["legalName"]}>
        <TextField
          name="legalName"
          label={t("Your full legal name")}
          autoComplete="name"
          required
          value={legalName}
          onChange={setLegalName}
        />
        <Button type="submit" busy={consent.isPending}>
          {t("Sign and consent")}
        </Button>
      </Form>
    </Dialog>
  );
}

function Ward({ person, consentedAt }: Consent) {
  const [isSigning, setSigning] = useState(false);
  const withdraw = useMutation({
    mutationFn: () => api("DELETE /api/wallet/wards/:id", { params: { id: person.id } }),
    meta: { failure: t("Couldn't save that") },
  });
  return (
    <li className="flex flex-wrap items-center gap-3">
      <Avatar person={person} size={44} />
      <div className="flex min-w-0 flex-1 basis-44 flex-col">
        <PersonName person={person} />
        <p className="text-sm text-muted wrap-anywhere">
          {consentedAt
            ? t("You consented on {time}.", { time: formatDateTime(consentedAt) })
            : t("@{username} named you as their parent or guardian.", { username: person.username })}
        </p>
      </div>
      {!consentedAt && (
        <Button small onClick={() => setSigning(true)}>
          {t("Review|verb")}
        </Button>
      )}
      <Button variant="soft" small busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
        {consentedAt ? t("Withdraw consent") : t("Decline")}
      </Button>
      {isSigning && <ConsentDialog person={person} onClose={() => setSigning(false)} />}
    </li>
  );
}

export function Wards() {
  const { data: wards } = useQuery(apiQuery("GET /api/wallet/wards"));
  if (!wards?.length) return null;
  return (
    <Card title={t("Guardian's consent")}>
      <ul className="flex flex-col gap-4">
        {wards.map((ward) => (
          <Ward key={ward.person.id} {...ward} />
        ))}
      </ul>
    </Card>
  );
}
