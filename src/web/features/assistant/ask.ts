// Asks the assistant, and shows its words as the model writes them.
import { useEffect, useRef, useState } from "react";
import type { StreamLine } from "../../../contract/assistant.ts";
import { type Input, type Reply, urlOf } from "../../lib/api.ts";
import { succeeded } from "../../lib/http.ts";

interface Answers {
  "POST /api/ai/generate/stream": Reply<"POST /api/ai/generate">;
  "POST /api/ai/content-ideas/stream": Reply<"GET /api/ai/content-ideas">;
  "POST /api/ai/chat/stream": Reply<"POST /api/ai/chat">;
}

/** The site sends something every ten seconds, however slow its model. */
const SILENCE_MS = 30_000;

interface Listening {
  signal: AbortSignal;
  onPartial?(text: string): void;
}

export async function ask<Name extends keyof Answers>(
  name: Name,
  body: Input<Name>["body"],
  { signal, onPartial }: Listening,
): Promise<Answers[Name]> {
  const stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());
  const wait = () => setTimeout(() => stop.abort(new DOMException("", "TimeoutError")), SILENCE_MS);
  let silence = wait();
  try {
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await succeeded(fetch(urlOf(name), { ...request, signal: stop.signal }));
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = wait();
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines.filter(Boolean).map((text): StreamLine<Answers[Name]> => JSON.parse(text))) {
        if ("answer" in line) return line.answer;
        onPartial?.(line.partial);
      }
    }
    throw new TypeError("The answer broke off.");
  } finally {
    clearTimeout(silence);
  }
}

/** `partial` is what the model has written so far. Leaving the page frees the model for others. */
export function useAsk() {
  const [partial, setPartial] = useState("");
  const stop = useRef<AbortController>(undefined);
  useEffect(() => () => stop.current?.abort(), []);
  function askHere<Name extends keyof Answers>(name: Name, body: Input<Name>["body"]) {
    stop.current = new AbortController();
    return ask(name, body, { signal: stop.current.signal, onPartial: setPartial }).finally(() =>
      setPartial(""),
    );
  }
  return { partial, ask: askHere };
}

export const wasLeft = (error: unknown) => error instanceof DOMException && error.name === "AbortError";
