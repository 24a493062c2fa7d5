import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router";
import { t } from "../../../contract/words.ts";
import { siteName } from "../../lib/site-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Form, TextField } from "../../ui/Field.tsx";
import { useMe } from "../accounts/index.ts";
import { useAsk } from "./ask.ts";
import { conversation, converse, type Turn } from "./conversation.ts";
import { OriginNote } from "./OriginNote.tsx";
import { Writing } from "./Writing.tsx";

const STARTERS = [t("What's live?"), t("How is my battle going?"), t("How do payouts work?")];

function Question({ text }: { text: string }) {
  return <p className="user-text max-w-5/6 self-end rounded-thumb bg-fore px-3.5 py-2 text-back">{text}</p>;
}

function Exchange({ turn }: { turn: Turn }) {
  return (
    <div className="flex flex-col gap-2">
      <Question text={turn.question} />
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
  const asking = useAsk();
  const log = useRef<HTMLDivElement>(null);

  const {
    mutate: ask,
    error,
    isPending,
    variables: asked,
  } = useMutation({
    mutationFn: (question: string) => converse(askerId, question, asking.ask),
    onSuccess: (_answer, question) => setTyped((current) => (current === question ? "" : current)),
  });

  useEffect(() => {
    if (lastId || isPending || asking.partial) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lastId, isPending, asking.partial]);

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
        {turns.length === 0 && !isPending && (
          <p className="text-muted">{t("Ask how something works, or what is happening now.")}</p>
        )}
        {turns.map((turn) => (
          <Exchange key={turn.id} turn={turn} />
        ))}
        {isPending && (
          <div aria-hidden className="flex flex-col gap-2">
            <Question text={asked} />
            <Writing text={asking.partial || t("Thinking")} className="max-w-11/12 self-start" />
          </div>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        {STARTERS.map((question) => (
          <Button key={question} variant="soft" small onClick={() => isPending || ask(question)}>
            {question}
          </Button>
        ))}
      </div>
      <Form onSubmit={() => isPending || ask(typed)} error={error} fields={["userMessage"]}>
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
