import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { FEATURE_LABELS } from "../../../../contract/feature-labels.ts";
import { FEATURE_NAMES, type FeatureName, type Features } from "../../../../contract/features.ts";
import { t, word } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { toast } from "../../../lib/toast.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Checkbox, Form } from "../../../ui/Field.tsx";
import { AdminOnly } from "../../accounts/index.ts";
import { PresetChoice } from "./PresetChoice.tsx";

const MEANINGS: Record<FeatureName, string> = {
  ads: t("Members pay credits to show a clip in the feed. It needs the wallet."),
  wallet: t("Credits: prizes, entry fees, tips, tickets, partnerships and payouts."),
  live: t("Going live, and battles between two streams."),
  assistant: t("Ideas for posts, and a chat about the site."),
  voice: t("Spoken commands."),
  moods: t("A mood on each post, and feeds that follow it."),
  stories: t("Photos and clips that last a day."),
  music: t("The catalogue of sounds, and beats that hosts set."),
  messages: t("Private messages between members."),
};

/** What switching it off does to things that are under way. */
const WARNINGS: Partial<Record<FeatureName, string>> = {
  ads: t("Running ads stop showing. Their budgets stay set aside."),
  wallet: t(
    "Nobody can spend or cash out their credits, or enter a contest that has a fee. Contests under way still pay their prizes.",
  ),
  live: t("Streams on air end now, and unfinished battles between streams are called off and refunded."),
  music: t("Contests that have a set beat stop asking for it."),
};

function Switches() {
  const saved = useFeatures();
  // Only what was touched is sent, so that another admin's changes stay. Ads always go, as they follow the wallet.
  const [changes, setChanges] = useState<Partial<Features>>({});
  const chosen = { ...saved, ...changes };
  const shown = { ...chosen, ads: chosen.ads && chosen.wallet };
  const save = useMutation({
    mutationFn: () => api("PATCH /api/admin/site", { body: { features: { ...changes, ads: shown.ads } } }),
    onSuccess() {
      setChanges({});
      toast({ title: t("Features saved") });
    },
  });
  const warnings = FEATURE_NAMES.flatMap((name) => (saved[name] && !shown[name] && WARNINGS[name]) || []);
  function change(name: FeatureName, isOn: boolean) {
    setChanges({ ...changes, [name]: isOn, ...(name === "ads" && isOn && { wallet: true }) });
  }
  return (
    <Form onSubmit={save.mutate} error={save.error}>
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <Card title={t("Kind of site")}>
          <PresetChoice value={shown} onChange={setChanges} />
        </Card>
        <Card title={t("One by one")}>
          {FEATURE_NAMES.map((name) => (
            <Checkbox key={name} checked={shown[name]} onChange={(isOn) => change(name, isOn)}>
              <span className="block font-bold">{word(FEATURE_LABELS[name])}</span>
              <span className="text-sm text-muted">{MEANINGS[name]}</span>
            </Checkbox>
          ))}
        </Card>
      </div>
      <div role="status" className="callout flex flex-col gap-1.5 empty:hidden">
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      <Button type="submit" className="self-start" busy={save.isPending}>
        {t("Save")}
      </Button>
    </Form>
  );
}

export function FeaturesPage() {
  return (
    <AdminPage title={t("Features")}>
      <AdminOnly>
        <p className="text-muted">
          {t(
            "What you switch off disappears from the site. Nothing is deleted, and it all comes back when you switch it on.",
          )}
        </p>
        <Switches />
      </AdminOnly>
    </AdminPage>
  );
}
