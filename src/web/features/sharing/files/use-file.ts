// A phone opens its share sheet only straight after a tap, so a file is fetched before anyone can ask to share it.
import { useEffect, useState } from "react";
import type { VideoProgress } from "../../../../contract/api/sharing.ts";
import { succeeded } from "../../../lib/api.ts";

interface Waiting {
  /** `making` is the site's work, and `fetching` the download. */
  step: "making" | "fetching";
  share: number;
}

export type FileState =
  Waiting | { step: "ready"; file: File; url: string } | { step: "failed"; error: unknown };
export type FetchedFile = FileState & { retry(): void };

const NOT_BEGUN: Waiting = { step: "fetching", share: 0 };
const ACCEPTED = 202;
const NAME_LENGTH = 60;

/** A name that every system takes, in the words' own script. */
export function fileName(words: string, id: number, extension: string): string {
  const parts = words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...parts.join("-")].slice(0, NAME_LENGTH).join("").replace(/-$/, "");
  return `${stem ? `${stem}-` : ""}${id}.${extension}`;
}

async function download(url: string, signal: AbortSignal, report: (state: Waiting) => void): Promise<Blob> {
  let response = await fetch(url, { signal });
  while (response.status === ACCEPTED) {
    const { progress }: VideoProgress = await response.json();
    report({ step: "making", share: progress });
    const seconds = Number(response.headers.get("retry-after"));
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    response = await fetch(url, { signal });
  }
  const { body } = await succeeded(response);

  const size = Number(response.headers.get("content-length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      report({ step: "fetching", share: size ? received / size : 0 });
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter), { headers: response.headers }).blob();
}

/** With no `url`, it waits for one. */
export function useFile(url: string | null, name: string): FetchedFile {
  const [state, setState] = useState<FileState>(NOT_BEGUN);
  const [tries, setTries] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each try fetches it again
  useEffect(() => {
    if (!url) return;
    const stop = new AbortController();
    const report = (next: FileState) => stop.signal.aborted || setState(next);
    report(NOT_BEGUN);
    download(url, stop.signal, report).then(
      (blob) => {
        if (stop.signal.aborted) return;
        const file = new File([blob], name, { type: blob.type });
        const address = URL.createObjectURL(file);
        stop.signal.addEventListener("abort", () => URL.revokeObjectURL(address));
        report({ step: "ready", file, url: address });
      },
      (error) => report({ step: "failed", error }),
    );
    return () => stop.abort();
  }, [url, name, tries]);

  return { ...state, retry: () => setTries(tries + 1) };
}
