import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import {
  ASSISTANT_LIMITS,
  ASSISTANT_TYPES,
  type AssistantType,
  PROMPT_REQUIRED,
} from "../../../contract/assistant.ts";
import { cleanText } from "../../../contract/text.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { headerMood, MOOD_OPTIONS } from "../../lib/mood.ts";
import { useTitle } from "../../lib/title.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Form, SelectField, TextField } from "../../ui/Field.tsx";
import { ChatCard } from "./ChatCard.tsx";
import { IdeasCard } from "./IdeasCard.tsx";
import { type Response, ResponseCard } from "./ResponseCard.tsx";
import { TYPE_WORDING, toastFailure } from "./wording.ts";

const TYPE_OPTIONS = ASSISTANT_TYPES.map((value) => ({ value, label: TYPE_WORDING[value].label }));

export function AssistantPage() {
  useTitle("AI Assistant");
  const { values, bind } = useFields({ prompt: "", type: "general" as AssistantType });
  const moodInHeader = headerMood.use();
  const [mood, setMood] = useState(moodInHeader);
  useEffect(() => setMood(moodInHeader), [moodInHeader]);
  const [response, setResponse] = useState<Response | null>(null);
  const responseArea = useRef<HTMLDivElement>(null);

  const {
    mutate: generate,
    error,
    isPending,
  } = useMutation({
    mutationFn: async () => ({
      ...(await api("POST /api/ai/generate", { body: { ...values, mood } })),
      type: values.type,
      mood,
    }),
    onSuccess(answer) {
      setResponse(answer);
      // On a phone it is below the form, and a screen reader has to be taken there too.
      responseArea.current?.focus();
      toast({
        title: answer.source === "model" ? "AI Response Generated" : "Built-in Suggestions Ready",
        description: "Your request has been processed successfully.",
      });
    },
    onError: toastFailure,
  });

  function submit() {
    if (cleanText(values.prompt)) generate();
    else toast({ title: "Prompt Required", description: PROMPT_REQUIRED, destructive: true });
  }

  return (
    <div className="page flex max-w-6xl flex-col gap-4 py-5 lg:py-8">
      <h1 className="display text-d2 lg:text-d3">AI Assistant</h1>
      <div className="grid gap-4 lg:grid-cols-2">
        <Card title="Settings" className="self-start">
          <Form onSubmit={submit} error={error} fields={["prompt"]}>
            <div className="grid grid-cols-[3fr_2fr] gap-3">
              <SelectField {...bind("type")} label="Type" options={TYPE_OPTIONS} />
              <SelectField name="mood" label="Mood" value={mood} options={MOOD_OPTIONS} onChange={setMood} />
            </div>
            <TextField
              {...bind("prompt")}
              label="Prompt"
              placeholder={TYPE_WORDING[values.type].example}
              rows={4}
              limit={ASSISTANT_LIMITS.promptLength}
            />
            <Button type="submit" busy={isPending}>
              {!isPending && <Sparkles />} Generate
            </Button>
          </Form>
        </Card>
        <div ref={responseArea} tabIndex={-1} className="grid min-w-0 outline-none">
          <ResponseCard response={response} isPending={isPending} />
        </div>
        <IdeasCard mood={mood} />
        <ChatCard />
      </div>
    </div>
  );
}
