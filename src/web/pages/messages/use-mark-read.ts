import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Conversation } from "../../../contract/api/messages.ts";
import { api } from "../../lib/api.ts";

/** Marks what is on screen as read, but not while the tab is in the background. */
export function useMarkRead({ person, unread }: Conversation, newestId: number | undefined): void {
  const { mutate: markUpTo } = useMutation({
    mutationFn: (upTo: number) =>
      api("POST /api/conversations/with/:username/read", {
        params: { username: person.username },
        body: { upTo },
      }),
  });
  useEffect(() => {
    if (!newestId || unread === 0) return;
    const markIfSeen = () => document.hidden || markUpTo(newestId);
    markIfSeen();
    document.addEventListener("visibilitychange", markIfSeen);
    return () => document.removeEventListener("visibilitychange", markIfSeen);
  }, [newestId, unread, markUpTo]);
}
