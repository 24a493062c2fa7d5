import { clsx } from "clsx";
import { Star } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { AdminOnly } from "../../accounts/index.ts";
import { BattleFinder } from "./BattleFinder.tsx";

function FeatureButton({ battle: { id, featured } }: { battle: Battle }) {
  return (
    <ActionButton
      variant={featured ? "solid" : "soft"}
      act={() =>
        api("PUT /api/admin/battles/:id/featured", { params: { id }, body: { featured: !featured } })
      }
      done={featured ? t("No longer featured") : t("Battle featured")}
    >
      <Star className={clsx(featured && "fill-current")} /> {featured ? t("Unfeature") : t("Feature")}
    </ActionButton>
  );
}

export function FeaturedPage() {
  return (
    <AdminPage title={t("Featured battles")}>
      <AdminOnly>
        <p className="text-muted">
          {t("Until it ends, a featured battle comes first on the Battles page and in its arena.")}
        </p>
        <BattleFinder action={(battle) => <FeatureButton battle={battle} />} />
      </AdminOnly>
    </AdminPage>
  );
}
