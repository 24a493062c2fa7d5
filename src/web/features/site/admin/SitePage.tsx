import { useMutation, useQuery } from "@tanstack/react-query";
import { ownNameOf } from "../../../../contract/languages.ts";
import { PAGE_SLUGS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { toast } from "../../../lib/toast.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";
import { AdminOnly } from "../../accounts/index.ts";
import { PageEditor } from "./PageEditor.tsx";
import { SiteNameField } from "./SiteNameField.tsx";

function NameForm({ saved }: { saved: string }) {
  const { values, bind } = useFields({ name: saved });
  const save = useMutation({
    mutationFn: () => api("PATCH /api/admin/site", { body: values }),
    onSuccess() {
      toast({ title: t("Name saved") });
    },
  });
  return (
    <Form onSubmit={save.mutate} error={save.error} fields={["name"]} className="max-w-md">
      <SiteNameField {...bind("name")} />
      <Button type="submit" small className="self-start" busy={save.isPending}>
        {t("Save name")}
      </Button>
    </Form>
  );
}

function LanguageForm({ language, languages }: { language: string; languages: string[] }) {
  const { values, bind } = useFields({ language });
  const save = useMutation({
    mutationFn: () => api("PATCH /api/admin/site", { body: values }),
    onSuccess: () => toast({ title: t("Language saved") }),
  });
  return (
    <Form onSubmit={save.mutate} error={save.error} fields={["language"]} className="max-w-md">
      <SelectField
        {...bind("language")}
        label={t("The site's own language")}
        hint={t(
          "For link pictures, and for visitors whose browser asks for a language that the site doesn't have.",
        )}
        options={languages.map((value) => ({ value, label: ownNameOf(value) }))}
      />
      <Button type="submit" small className="self-start" busy={save.isPending}>
        {t("Save language")}
      </Button>
    </Form>
  );
}

export function SitePage() {
  const site = useQuery(apiQuery("GET /api/site"));
  return (
    <AdminPage title={t("Name and pages")}>
      <AdminOnly>
        <Card title={t("Name")}>
          <Loaded query={site} skeleton={<Skeleton className="h-32 rounded-thumb" />}>
            {({ name }) => <NameForm saved={name} />}
          </Loaded>
        </Card>
        {site.data && (
          <Card title={t("Language")}>
            <LanguageForm {...site.data} />
          </Card>
        )}
        {PAGE_SLUGS.map((slug) => (
          <PageEditor key={slug} slug={slug} />
        ))}
      </AdminOnly>
    </AdminPage>
  );
}
