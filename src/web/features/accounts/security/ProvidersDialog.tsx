import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ProviderId } from "../../../../contract/joining.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { leaveFor } from "../joining/trip.ts";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import { proofFor, type SecurityDialogProps } from "./dialog-props.ts";

export function ProvidersDialog({ security, onClose }: SecurityDialogProps) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const [chosen, setChosen] = useState<{ id: ProviderId; name: string }>();
  const disconnect = useMutation({
    mutationFn: (provider: ProviderId) =>
      api("DELETE /api/auth/providers/:provider", { params: { provider } }),
    meta: { failure: t("Couldn't disconnect it") },
  });

  return (
    <Dialog
      title={t("Connected logins")}
      description={t("Sign in with an account that you have elsewhere.")}
      onClose={onClose}
    >
      <ul className="divide-y divide-line border-y border-line">
        {site?.providers.map(({ id, name }) => (
          <li key={id} className="flex items-center justify-between gap-2 py-2.5">
            <span className="font-semibold">{name}</span>
            {security.providers.includes(id) ? (
              <Button
                variant="soft"
                small
                aria-label={t("Disconnect {name}", { name })}
                busy={disconnect.isPending && disconnect.variables === id}
                onClick={() => disconnect.mutate(id)}
              >
                {t("Disconnect")}
              </Button>
            ) : (
              <Button
                small
                aria-label={t("Connect {name}", { name })}
                onClick={() => setChosen({ id, name })}
              >
                {t("Connect")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <ConfirmPasswordForm
          {...proofFor(security)}
          submitLabel={t("Continue with {name}", { name: chosen.name })}
          onConfirm={async (body) => {
            const params = { provider: chosen.id };
            leaveFor(await api("POST /api/auth/providers/:provider/connect", { params, body }), true);
          }}
        />
      )}
    </Dialog>
  );
}
