import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Look } from "../../../../contract/api/site-look.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { AdminOnly } from "../../accounts/index.ts";
import { clearSlots } from "../../media/index.ts";
import { LookForm } from "./LookForm.tsx";

export function LookPage() {
  const site = useQuery(apiQuery("GET /api/site"));
  // Each save starts the form afresh, from the reply.
  const [saved, setSaved] = useState<{ times: number; look?: Look }>({ times: 0 });

  function onSaved(look: Look) {
    clearSlots("logoMediaId");
    clearSlots("bannerMediaId");
    setSaved(({ times }) => ({ times: times + 1, look }));
    toast({ title: t("Look saved") });
  }

  return (
    <AdminPage title={t("Look")}>
      <AdminOnly>
        <Loaded query={site} skeleton={<Skeleton className="h-96 rounded-card" />}>
          {({ look }) => (
            <LookForm key={saved.times} saved={saved.look ?? look} onSaved={onSaved}>
              <ConfirmButton
                label={t("Back to the stock look")}
                question={t("Go back to the stock look?")}
                consequence={t("Everything on this page is cleared. The site keeps its name.")}
                act={() => api("PUT /api/admin/look", { body: {} }).then(onSaved)}
              />
            </LookForm>
          )}
        </Loaded>
      </AdminOnly>
    </AdminPage>
  );
}
