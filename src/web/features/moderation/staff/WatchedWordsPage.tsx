import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { MODERATION_LIMITS as LIMITS } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

function AddWord() {
  const [word, setWord] = useState("");
  const add = useMutation({
    mutationFn: (sent: string) => api("POST /api/admin/watched-words", { body: { word: sent } }),
    onSuccess(_reply, sent) {
      setWord((typed) => (typed === sent ? "" : typed));
    },
  });
  return (
    <Form onSubmit={() => add.mutate(word)} error={add.error} fields={["word"]}>
      <div className="grid max-w-lg grid-cols-[1fr_auto] items-start gap-2">
        <TextField
          name="word"
          label={t("Word or phrase")}
          limit={LIMITS.watchedWordLength}
          autoCapitalize="none"
          value={word}
          onChange={setWord}
        />
        <Button type="submit" className="mt-6.5" busy={add.isPending}>
          {t("Add")}
        </Button>
      </div>
    </Form>
  );
}

function Word({ id, word }: { id: number; word: string }) {
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/admin/watched-words/:id", { params: { id } }),
    meta: { failure: t("Couldn't take the word off") },
  });
  return (
    <li className="flex max-w-full items-center rounded-full bg-surface ps-4 font-semibold">
      <bdi className="truncate">{word}</bdi>
      <IconButton
        icon={X}
        label={t("Stop watching {word}", { word })}
        variant="plain"
        small
        disabled={remove.isPending}
        onClick={() => remove.mutate()}
      />
    </li>
  );
}

function Words() {
  const query = useQuery(apiQuery("GET /api/admin/watched-words"));
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-48 rounded-card" />}>
      {(words) => (
        <Card
          title={t("The list")}
          aside={t("{count} of {limit}", { count: words.length, limit: LIMITS.watchedWords })}
        >
          <AddWord />
          {words.length === 0 && <p className="text-muted">{t("No word is watched.")}</p>}
          <ul className="flex flex-wrap gap-2 empty:hidden">
            {words.map((word) => (
              <Word key={word.id} {...word} />
            ))}
          </ul>
        </Card>
      )}
    </Loaded>
  );
}

export function WatchedWordsPage() {
  return (
    <AdminPage title={t("Watched words")}>
      <p className="max-w-2xl text-muted">
        {t(
          "New text with one of these is still published, and goes to Reports. Only whole words match, in any case and with or without accents. Private messages aren't checked.",
        )}
      </p>
      <Words />
    </AdminPage>
  );
}
