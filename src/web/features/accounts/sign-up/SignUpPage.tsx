import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { SignUpMode } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { AdminOnly } from "../AdminOnly.tsx";
import { Invitations } from "./Invitations.tsx";
import { SignUpModeChoice } from "./SignUpModeChoice.tsx";

function Mode({ saved }: { saved: SignUpMode }) {
  const [signUp, setSignUp] = useState(saved);
  const save = () => api("PATCH /api/admin/site", { body: { signUp } });
  return (
    <>
      <SignUpModeChoice value={signUp} onChange={setSignUp} isUnsaved={signUp !== saved} />
      <div className="flex flex-wrap gap-2">
        {signUp !== saved && (
          <ActionButton variant="solid" act={save} done={t("Sign-up changed")}>
            {t("Save")}
          </ActionButton>
        )}
        <ButtonLink to="/admin/users?show=waiting" variant="soft" small>
          {t("See who is waiting")}
        </ButtonLink>
      </div>
    </>
  );
}

export function SignUpPage() {
  const site = useQuery(apiQuery("GET /api/site"));
  return (
    <AdminPage title={t("Sign-up")}>
      <AdminOnly>
        <Card title={t("Who can join")}>
          <Loaded query={site} skeleton={<Skeleton className="h-28 rounded-thumb" />}>
            {({ signUp }) => <Mode saved={signUp} />}
          </Loaded>
        </Card>
        <Invitations />
      </AdminOnly>
    </AdminPage>
  );
}
