import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

export function LinkTester({ example }: { example: string }) {
  const [url, setUrl] = useState("");
  const test = useMutation({
    mutationFn: () => api("GET /api/test/direct-link", { query: { url } }),
    onSuccess({ status, message: description }) {
      if (status === "HTTPS_READY") toast({ title: t("✅ Direct Link Ready"), description });
      else toast({ title: t("⚠️ HTTPS Required"), description, destructive: true });
    },
    onError: () =>
      toast({ title: t("Test Failed"), description: t("Could not test direct linking"), destructive: true }),
  });

  function submit() {
    if (url.trim()) return test.mutate();
    toast({
      title: t("URL Required"),
      description: t("Please enter a URL to test direct linking"),
      destructive: true,
    });
  }

  return (
    <Card title={t("Link tester")}>
      <Form onSubmit={submit} error={test.error} fields={["url"]} noValidate>
        <TextField
          name="url"
          label={t("URL")}
          type="url"
          placeholder={example}
          hint={test.data?.message ?? t("The address is only read. Nothing is fetched from it.")}
          value={url}
          onChange={setUrl}
        />
        <Button type="submit" className="self-start" busy={test.isPending}>
          {t("Test link")}
        </Button>
      </Form>
    </Card>
  );
}
