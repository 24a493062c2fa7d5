import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Me } from "../../../../contract/api/accounts.ts";
import type { LastLogin } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Skeleton } from "../../../ui/States.tsx";

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-semibold wrap-anywhere">{children}</dd>
    </div>
  );
}

function EmailState({ me }: { me: Me }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const resend = useMutation({
    mutationFn: () => api("POST /api/auth/send-verification-email"),
    onSuccess: () =>
      toast({ title: t("Link sent"), description: t("Look for it at {email}.", { email: me.email }) }),
    meta: { failure: t("Couldn't send the link") },
  });

  if (me.emailVerified) {
    return (
      <p className="flex items-center gap-1 text-sm text-success">
        <CircleCheck /> {t("Verified")}
      </p>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm font-normal text-muted">
      {site?.mail === false ? t("Not verified: this site can't send email.") : t("Not verified")}
      {site?.mail && (
        <Button variant="soft" small busy={resend.isPending} onClick={() => resend.mutate()}>
          {t("Resend link")}
        </Button>
      )}
    </div>
  );
}

export function LoginFacts({ me }: { me: Me }) {
  const { data, isError } = useQuery(apiQuery("GET /api/users/:id/last-login", { params: { id: me.id } }));
  function show(read: (login: LastLogin) => string) {
    if (data) return read(data);
    return isError ? t("Couldn't load") : <Skeleton className="h-5 w-32 rounded-full" />;
  }

  return (
    <dl className="grid gap-x-6 gap-y-3 @md:grid-cols-2 @4xl:grid-cols-4">
      <Fact label={t("Email")}>
        {me.email}
        <EmailState me={me} />
      </Fact>
      <Fact label={t("Last Login")}>{show(({ createdAt }) => formatDateTime(createdAt))}</Fact>
      <Fact label={t("Login Location")}>{show(({ location }) => location)}</Fact>
      <Fact label={t("Device")}>{show(({ device }) => device)}</Fact>
    </dl>
  );
}
