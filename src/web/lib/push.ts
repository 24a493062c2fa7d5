import { useEffect, useEffectEvent } from "react";
import type { Topic, TopicUpdate } from "../../contract/push.ts";
import { subscribe } from "./push-socket.ts";
import { queryClient, refresh, under } from "./queries.ts";

/** Hears a topic's updates while the component is mounted. */
export function useTopic<State>(topic: Topic | null, onUpdate: (update: TopicUpdate<State>) => void): void {
  const handle = useEffectEvent(onUpdate);
  useEffect(() => {
    if (!topic) return;
    return subscribe(topic, (message) => {
      if (message.type === "update") handle(message as TopicUpdate<State>);
    });
  }, [topic]);
}

/**
 * Keeps the queries at or under `path` fresh: they are fetched again on `signal`, at most once in
 * `quietMs`, so that a busy topic doesn't turn its whole audience into a flood of requests.
 */
export function useRefreshOn(topic: Topic | null, signal: string, path: string, quietMs = 1_000): void {
  useEffect(() => {
    if (!topic) return;
    let timer: number | undefined;
    let allowedAt = 0;

    function refreshNow(): void {
      timer = undefined;
      allowedAt = Date.now() + quietMs;
      refresh(path);
    }

    const unsubscribe = subscribe(topic, (message) => {
      if (message.type !== "update" || !message.signals[signal]) return;
      timer ??= window.setTimeout(refreshNow, Math.max(0, allowedAt - Date.now()));
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
      // Nobody is listening from now on, so what is cached can't be trusted next time.
      queryClient.invalidateQueries({ ...under(path), refetchType: "none" });
    };
  }, [topic, signal, path, quietMs]);
}
