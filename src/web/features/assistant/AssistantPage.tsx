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
import { t, word } from "../../../contract/words.ts";
import { IfOn } from "../../lib/features.tsx";
import { bindFields } from "../../lib/fields.ts";
import { headerMood, MOOD_OPTIONS } from "../../lib/mood.ts";
import { createStore } from "../../lib/store.ts";
import { useTitle } from "../../lib/title.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Form, SelectField, TextField } from "../../ui/Field.tsx";
import { useMe } from "../accounts/index.ts";
import { useAsk } from "./ask.ts";
import { ChatCard } from "./ChatCard.tsx";
import { IdeasCard } from "./IdeasCard.tsx";
import { type Response, ResponseCard } from "./ResponseCard.tsx";
import { TYPE_WORDING, toastFailure } from "./wording.ts";

const TYPE_OPTIONS = ASSISTANT_TYPES.map((value) => ({ value, label: TYPE_WORDING[value].label }));

interface Work {
  authorId?: number;
  prompt: string;
  type: AssistantType;
  response: Response | null;
}

const BLANK: Work = { prompt: "", type: "general", response: null };

/** Outside the page, so that trying a suggestion in Create and coming back loses nothing. */
const kept = createStore(BLANK);

function useWork() {
  const authorId = useMe()?.id;
  const own = (work: Work) => (work.authorId === undefined || work.authorId === authorId ? work : BLANK);
  return bindFields(own(kept.use()), (changes) => kept.set({ ...own(kept.get()), ...changes, authorId }));
}

export function AssistantPage() {
  useTitle(t("AI Assistant"));
  const { values, bind, set } = useWork();
  const { prompt, type, response } = values;
  const moodInHeader = headerMood.use();
  const [mood, setMood] = useState(moodInHeader);
  useEffect(() => setMood(moodInHeader), [moodInHeader]);
  const { ask, partial } = useAsk();
  const responseArea = useRef<HTMLDivElement>(null);

  const {
    mutate: generate,
    error,
    isPending,
  } = useMutation({
    mutationFn: async () => ({
      ...(await ask("POST /api/ai/generate/stream", { prompt, type, mood })),
      type,
      mood,
    }),
    onMutate: () => responseArea.current?.scrollIntoView({ block: "nearest" }),
    onSuccess(answer) {
      set({ response: answer });
      // On a phone it is below the form, and a screen reader has to be taken there too.
      responseArea.current?.focus();
      toast({
        title: answer.source === "model" ? t("AI Response Generated") : t("Built-in Suggestions Ready"),
        description: t("Your request has been processed successfully."),
      });
    },
    onError: toastFailure,
  });

  function submit() {
    if (cleanText(prompt)) generate();
    else toast({ title: t("Prompt Required"), description: word(PROMPT_REQUIRED), destructive: true });
  }

  return (
    <div className="page flex max-w-6xl flex-col gap-4 py-4 lg:py-7">
      <h1 className="display text-d2 lg:text-d3">{t("AI Assistant")}</h1>
      <div className="grid gap-4 lg:grid-cols-2">
        <Card title={t("Settings")} className="self-start">
          <Form onSubmit={submit} error={error} fields={["prompt"]}>
            <div className="grid grid-cols-[3fr_2fr] gap-3 *:only:col-span-2">
              <SelectField {...bind("type")} label={t("Type")} options={TYPE_OPTIONS} />
              <IfOn feature="moods">
                <SelectField
                  name="mood"
                  label={t("Mood")}
                  value={mood}
                  options={MOOD_OPTIONS}
                  onChange={setMood}
                />
              </IfOn>
            </div>
            <TextField
              {...bind("prompt")}
              label={t("Prompt")}
              placeholder={TYPE_WORDING[type].example}
              rows={4}
              limit={ASSISTANT_LIMITS.promptLength}
            />
            <Button type="submit" busy={isPending}>
              {!isPending && <Sparkles />} {t("Generate")}
            </Button>
          </Form>
        </Card>
        <div ref={responseArea} tabIndex={-1} className="grid min-w-0 outline-none">
          <ResponseCard response={isPending ? null : response} isPending={isPending} partial={partial} />
        </div>
        <IdeasCard mood={mood} />
        <ChatCard />
      </div>
    </div>
  );
}
