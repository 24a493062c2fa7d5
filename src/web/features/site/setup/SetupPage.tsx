import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { SetupChoices } from "../../../../contract/api/site.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { ApiError, api, type Reply } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Field.tsx";
import { PageHeader } from "../../../ui/PageHeader.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { signInRequest, useLinkToken, useMe } from "../../accounts/index.ts";
import { STEPS } from "./steps.tsx";

const CHECKLIST_PATH = "/admin/readiness";

const skeleton = <Skeleton className="h-72 rounded-card" />;

function Steps({ token, site }: { token: string; site: Reply<"GET /api/site"> }) {
  const me = useMe();
  const navigate = useNavigate();
  const [place, setPlace] = useState(0);
  const language = site.languages.find((offered) => offered === currentLanguage()) ?? site.language;
  const choices = useFields<SetupChoices>({ language, name: "", signUp: "open" });
  const finish = useMutation({
    mutationFn: () => api("POST /api/setup", { body: { ...choices.values, token } }),
    onSuccess: () => navigate(CHECKLIST_PATH, { replace: true }),
    onError(error) {
      if (!(error instanceof ApiError)) return;
      const asker = STEPS.findIndex(({ fields, needsAccount }) =>
        error.status === 401 ? needsAccount : fields?.some((name) => name === error.field),
      );
      if (asker >= 0) setPlace(asker);
    },
  });

  const { title, text, Body, fields, needsAccount } = STEPS[place] ?? STEPS[0];
  const mustJoin = needsAccount && !me;
  const isLast = place === STEPS.length - 1;
  const onward = isLast ? t("Finish set-up") : t("Continue");
  function goTo(other: number) {
    finish.reset();
    setPlace(other);
  }
  function goOn() {
    const afterwards = () => goTo(place + 1);
    if (mustJoin) signInRequest.set({ mode: "sign-up", reason: text, afterwards });
    else if (isLast) finish.mutate();
    else afterwards();
  }

  return (
    <Form onSubmit={goOn} error={finish.error} fields={fields}>
      <p role="status" className="font-bold text-muted">
        {t("Set-up, step {step} of {steps}", { step: place + 1, steps: STEPS.length })}
      </p>
      <PageHeader title={title} text={text} />
      <Body choices={choices} />
      <div className="mt-2 flex flex-wrap justify-end gap-2">
        {place > 0 && (
          <Button variant="soft" className="me-auto" onClick={() => goTo(place - 1)}>
            {t("Back")}
          </Button>
        )}
        <Button type="submit" busy={finish.isPending}>
          {mustJoin ? t("Create your account") : onward}
        </Button>
      </div>
    </Form>
  );
}

/** Also where someone lands whose last step went through unanswered. */
function DeadLink() {
  const me = useMe();
  if (me?.role === "admin") {
    return (
      <EmptyState
        as="h1"
        sticker="party-popper"
        title={t("The site is set up")}
        text={t("You are its admin.")}
      >
        <ButtonLink to={CHECKLIST_PATH}>{t("See what is left to do")}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      as="h1"
      sticker="locked"
      title={t("This set-up link doesn't work")}
      text={t(
        "Either the site has an admin already, or part of the link is missing. The server prints it as it starts.",
      )}
    >
      {me ? (
        <ButtonLink to="/">{t("Go home")}</ButtonLink>
      ) : (
        <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in")}</Button>
      )}
    </EmptyState>
  );
}

export function SetupPage() {
  useTitle(t("Set-up"));
  const token = useLinkToken();
  const site = useQuery(apiQuery("GET /api/site"));
  const check = useQuery({
    queryKey: ["setup", token],
    queryFn: () => api("POST /api/setup/check", { body: { token } }),
    gcTime: 0,
  });
  return (
    <div className="page flex max-w-lg flex-col py-6 lg:py-12">
      <Loaded query={check} skeleton={skeleton}>
        {({ works }) =>
          works ? (
            <Loaded query={site} skeleton={skeleton}>
              {(facts) => <Steps token={token} site={facts} />}
            </Loaded>
          ) : (
            <DeadLink />
          )
        }
      </Loaded>
    </div>
  );
}
