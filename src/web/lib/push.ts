import { useEffect, useEffectEvent } from "react";
import type { ServerMessage, Topic, TopicUpdate } from "../../contract/push.ts";
import { SIGNALS } from "../../contract/tags.ts";
import { subscribe } from "./push-socket.ts";
import { expire, invalidate } from "./queries.ts";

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

const QUIET_MS = 1_000;

/** A page reads while it joins, so what came just before may have missed both. */
function signalsIn(message: ServerMessage): string[] {
  if (message.type === "joined") return message.recent ?? [];
  return message.type === "update" ? Object.keys(message.signals) : [];
}

function followSignals(topic: Topic): () => void {
  const [kind = "", idText] = topic.split(":");
  const [effects, id] = [SIGNALS[kind] ?? {}, Number(idText)];
  const timers = new Map<string, number>();
  const allowedAt = new Map<string, number>();

  const unsubscribe = subscribe(topic, (message) => {
    for (const signal of signalsIn(message)) {
      const effect = effects[signal];
      if (!effect || timers.has(signal)) continue;
      const refreshNow = () => {
        timers.delete(signal);
        allowedAt.set(signal, Date.now() + (effect.quietMs ?? QUIET_MS));
        invalidate(effect.invalidates, id);
      };
      const quietLeft = Math.max(0, (allowedAt.get(signal) ?? 0) - Date.now());
      timers.set(signal, window.setTimeout(refreshNow, quietLeft + Math.random() * (effect.spreadMs ?? 0)));
    }
  });
  return () => {
    unsubscribe();
    for (const timer of timers.values()) clearTimeout(timer);
    // Nobody is listening from now on, so what is cached can't be trusted next time.
    expire(
      Object.values(effects).flatMap(({ invalidates }) => invalidates),
      id,
    );
  };
}

const followed = new Map<Topic, { users: number; stop(): void }>();

/** While the component is mounted, the topic's signals invalidate what `SIGNALS` says that they do. */
export function useFreshness(topic: Topic | null): void {
  useEffect(() => {
    if (!topic) return;
    const following = followed.get(topic) ?? { users: 0, stop: followSignals(topic) };
    followed.set(topic, following);
    following.users++;
    return () => {
      if (--following.users > 0) return;
      following.stop();
      followed.delete(topic);
    };
  }, [topic]);
}
