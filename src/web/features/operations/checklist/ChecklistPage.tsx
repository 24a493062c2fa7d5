import { useQuery } from "@tanstack/react-query";
import type { ChecklistItem } from "../../../../contract/api/operations-checklist.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeletons } from "../../../ui/States.tsx";
import { TestLetter } from "./TestLetter.tsx";
import { ITEM_TITLES } from "./titles.ts";

const LINK_LABELS: Partial<Record<ChecklistItem["name"], string>> = {
  terms: t("Write the terms"),
  privacy: t("Write the privacy policy"),
  backup: t("Go to backups"),
};

function Item({ name, ok, advice, path }: ChecklistItem) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  return (
    <Card
      title={ITEM_TITLES[name]}
      aside={<Badge tone={ok ? "success" : "waiting"}>{ok ? t("Ready") : t("To do")}</Badge>}
    >
      <p className="wrap-anywhere">{advice}</p>
      {name === "mail" && site?.mail && <TestLetter />}
      {path && !ok && (
        <ButtonLink to={path} small variant="soft" className="mt-auto self-start">
          {LINK_LABELS[name] ?? t("Take a look")}
        </ButtonLink>
      )}
    </Card>
  );
}

function Checklist() {
  const checklist = useQuery(apiQuery("GET /api/admin/readiness"));
  return (
    <Loaded query={checklist} skeleton={<Skeletons count={4} className="h-28 rounded-card" />}>
      {(items) => (
        <>
          <p className="text-muted lg:text-lg">
            {t(
              "{count, plural, =0 {The site is ready for the public.} one {# thing stands between the site and the public. Settings go in the file .env, in its data folder.} other {# things stand between the site and the public. Settings go in the file .env, in its data folder.}}",
              { count: items.filter(({ ok }) => !ok).length },
            )}
          </p>
          <div className="grid gap-4 xl:grid-cols-2">
            {items.map((item) => (
              <Item key={item.name} {...item} />
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

export function ChecklistPage() {
  return (
    <AdminPage title={t("Readiness")}>
      <Checklist />
    </AdminPage>
  );
}
