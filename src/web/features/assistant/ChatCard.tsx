import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router";
import type { ChatAnswer } from "../../../contract/api/assistant.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { siteName } from "../../lib/site-name.ts";
import { createStore } from "../../lib/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { useMe } from "../accounts/index.ts";
import { OriginNote } from "./OriginNote.tsx";

interface Turn extends ChatAnswer {
  id: number;
  askerId: number | undefined;
  question: string;
}

const STARTERS = [t("What's live?"), t("How is my battle going?"), t("How do payouts work?")];
const TURNS_KEPT = 30;

/** Outside the page, so that following an answer's link and coming back loses nothing. */
const conversation = createStore<Turn[]>([]);

function Exchange({ turn }: { turn: Turn }) {
  return (
    <div className="flex flex-col gap-2">
      <p className="user-text max-w-5/6 self-end rounded-thumb bg-fore px-3.5 py-2 text-back">
        {turn.question}
      </p>
      <div className="flex max-w-11/12 flex-col items-start gap-1.5 self-start rounded-thumb bg-surface px-3.5 py-2">
        <p className="user-text">{turn.reply}</p>
        {turn.links.map(({ label, path }) => (
          <Link key={path} to={path} className="user-text font-bold underline">
            {label}
          </Link>
        ))}
      </div>
      <OriginNote origin={turn} builtIn={t("Built-in help")} />
    </div>
  );
}

export function ChatCard() {
  const askerId = useMe()?.id;
  const turns = conversation.use().filter((turn) => turn.askerId === askerId);
  const lastId = turns.at(-1)?.id;
  const [typed, setTyped] = useState("");
  const log = useRef<HTMLDivElement>(null);

  const {
    mutate: ask,
    error,
    isPending,
  } = useMutation({
    mutationFn: (userMessage: string) => api("POST /api/ai/chat", { body: { userMessage } }),
    onSuccess(answer, question) {
      const earlier = conversation.get();
      const id = (earlier.at(-1)?.id ?? 0) + 1;
      conversation.set([...earlier, { ...answer, id, askerId, question }].slice(-TURNS_KEPT));
      setTyped((current) => (current === question ? "" : current));
    },
  });

  useEffect(() => {
    if (lastId) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lastId]);

  return (
    <Card title={t("Ask about {siteName}", { siteName: siteName.get() })}>
      <div
        ref={log}
        role="log"
        aria-label={t("Conversation")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="flex max-h-96 flex-col gap-4 overflow-y-auto"
      >
        {turns.length === 0 && (
          <p className="text-muted">{t("Ask how something works, or what is happening now.")}</p>
        )}
        {turns.map((turn) => (
          <Exchange key={turn.id} turn={turn} />
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        {STARTERS.map((question) => (
          <Button key={question} variant="soft" small onClick={() => isPending || ask(question)}>
            {question}
          </Button>
        ))}
      </div>
      <Form onSubmit={() => ask(typed)} error={error} fields={["userMessage"]}>
        <TextField
          name="userMessage"
          label={t("Your question")}
          autoComplete="off"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" className="self-end" busy={isPending}>
          {t("Ask")}
        </Button>
      </Form>
    </Card>
  );
}
