import { useMutation, useQuery } from "@tanstack/react-query";
import type { TipSettings as Settings } from "../../../contract/api/tips.ts";
import { TIP_LIMITS as LIMITS } from "../../../contract/tips.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Checkbox, Form } from "../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";

const settingsQuery = apiQuery("GET /api/tips/settings");

function SettingsForm({ saved }: { saved: Settings }) {
  const { values, set, bind } = useFields(saved);
  const save = useMutation({
    mutationFn: () => api("PUT /api/tips/settings", { body: values }),
    onSuccess(settings) {
      queryClient.setQueryData(settingsQuery.queryKey, settings);
      toast({ title: t("Tip settings saved") });
    },
  });
  return (
    <Form onSubmit={save.mutate} error={save.error} fields={["minimum"]}>
      <Checkbox checked={values.acceptsTips} onChange={(acceptsTips) => set({ acceptsTips })}>
        {t("Let people tip me")}
      </Checkbox>
      <CreditsField
        label={t("Smallest tip, in credits")}
        min={LIMITS.smallest}
        max={LIMITS.largest}
        {...bind("minimum")}
      />
      <Button type="submit" className="self-start" busy={save.isPending}>
        {t("Save tip settings")}
      </Button>
    </Form>
  );
}

export function TipSettings() {
  return (
    <Card title={t("Tips")}>
      <Loaded query={useQuery(settingsQuery)} skeleton={<Skeleton className="h-52 rounded-thumb" />}>
        {(saved) => <SettingsForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
