import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Mail } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Field.tsx";
import type { AccountFormProps } from "./account-form.ts";
import { AdmissionGate } from "./joining/AdmissionGate.tsx";
import { DetailsFields } from "./joining/DetailsFields.tsx";
import { ProviderButtons } from "./joining/ProviderButtons.tsx";
import { DETAIL_FIELDS, useDetails } from "./joining/use-details.ts";
import { NewPasswordField } from "./NewPasswordField.tsx";
import { joinWithPasskey, usePasskeyObstacle } from "./passkeys.ts";

type Way = "passkey" | "code" | "password";

const WAYS = {
  passkey: { icon: <KeyRound />, submit: t("Join with a passkey"), choose: t("Use a passkey") },
  code: { icon: <Mail />, submit: t("Email me a code"), choose: t("Use an emailed code") },
  password: { icon: null, submit: t("Create account"), choose: t("Use a password") },
};

export function SignUpForm({ fields, onArrival, onCodeSent }: AccountFormProps & { onCodeSent(): void }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const hasPasskeys = !usePasskeyObstacle();
  const ways = (["passkey", "code", "password"] as const).filter(
    (way) => ({ passkey: hasPasskeys, code: site?.mail, password: true })[way],
  );
  const [chosen, setChosen] = useState<Way>();
  const way = chosen ?? ways[0] ?? "password";
  const details = useDetails(fields);
  const { email, password } = fields.values;

  const join = useMutation({
    async mutationFn() {
      if (way === "code") return api("POST /api/auth/email-code/send", { body: { email } }).then(onCodeSent);
      const body = await details.read();
      const joining =
        way === "passkey"
          ? joinWithPasskey(body)
          : api("POST /api/auth/sign-up/email", { body: { ...body, password } });
      await onArrival(await joining);
    },
  });

  function choose(other: Way) {
    setChosen(other);
    join.reset();
  }

  return (
    <AdmissionGate>
      <ProviderButtons />
      <Form onSubmit={join.mutate} error={join.error} fields={[...DETAIL_FIELDS, "password"]}>
        <DetailsFields fields={fields} details={details} />
        {way === "password" && (
          <NewPasswordField {...fields.bind("password")} label={t("Password")} autoFocus={chosen === way} />
        )}
        <Button type="submit" busy={join.isPending}>
          {WAYS[way].icon} {WAYS[way].submit}
        </Button>
        <div className="flex flex-wrap justify-center empty:hidden">
          {ways
            .filter((other) => other !== way)
            .map((other) => (
              <Button key={other} variant="plain" small onClick={() => choose(other)}>
                {WAYS[other].choose}
              </Button>
            ))}
        </div>
      </Form>
    </AdmissionGate>
  );
}
