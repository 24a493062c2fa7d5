import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { PAGE_TITLES, type PageSlug, SITE_LIMITS } from "../../../../contract/site.ts";
import { t, word } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

const VIEWS = [
  { value: "write", label: t("Write") },
  { value: "preview", label: t("Preview") },
] as const;

const HINT = t(
  "Plain text, with # headings, - lists, **bold** and [links](https://example.com). HTML shows as text.",
);

/** These are long, so they outlive the page until they are published. */
const drafts = createSavedStore<Partial<Record<PageSlug, string>>>("page-drafts", {});

function Editor({ slug, published }: { slug: PageSlug; published: string }) {
  const text = drafts.use()[slug] ?? published;
  const setDraft = (draft?: string) => drafts.set({ ...drafts.get(), [slug]: draft });
  const [view, setView] = useState<"write" | "preview">("write");
  const publish = useMutation({
    mutationFn: (sent: string) =>
      api("PUT /api/admin/pages/:slug", { params: { slug }, body: { text: sent } }),
    onSuccess(_reply, sent) {
      if (drafts.get()[slug] === sent) setDraft(undefined);
      toast({
        title: sent.trim()
          ? t("{page} published", { page: word(PAGE_TITLES[slug]) })
          : t("{page} taken down", { page: word(PAGE_TITLES[slug]) }),
      });
    },
    onError: () => setView("write"),
  });

  return (
    <Form onSubmit={() => publish.mutate(text)} error={publish.error} fields={["text"]}>
      <Segmented label={t("View")} value={view} options={VIEWS} onChange={setView} className="w-56" />
      {view === "write" ? (
        <TextField
          name="text"
          label={t("Text of “{page}”", { page: word(PAGE_TITLES[slug]) })}
          hint={HINT}
          rows={12}
          limit={SITE_LIMITS.pageLength}
          value={text}
          onChange={setDraft}
        />
      ) : (
        <Prose text={text || t("Nothing is written yet.")} />
      )}
      {text !== published && (
        <div className="flex flex-wrap gap-2">
          <Button type="submit" small busy={publish.isPending}>
            {published && !text.trim() ? t("Take the page down") : t("Publish")}
          </Button>
          <ConfirmButton
            small
            label={t("Discard changes")}
            question={t("Discard your changes?")}
            consequence={t("The text goes back to what is published.")}
            act={async () => setDraft(undefined)}
          />
        </div>
      )}
    </Form>
  );
}

export function PageEditor({ slug }: { slug: PageSlug }) {
  const page = useQuery(apiQuery("GET /api/pages/:slug", { params: { slug } }));
  const status = page.data
    ? t("Published {time}", { time: formatDateTime(page.data.updatedAt) })
    : t("Not published");
  return (
    <Card title={word(PAGE_TITLES[slug])} aside={page.isSuccess && status}>
      <Loaded query={page} skeleton={<Skeleton className="h-72 rounded-thumb" />}>
        {(written) => <Editor slug={slug} published={written?.text ?? ""} />}
      </Loaded>
    </Card>
  );
}
