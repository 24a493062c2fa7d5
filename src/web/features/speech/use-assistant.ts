import { useCallback } from "react";
import { useNavigate } from "react-router";
import { toast } from "../../lib/toast.ts";
import type { Assistant } from "./assistant.ts";

/** Gives a function that fetches the assistant's code, the first time, and resolves to the assistant. */
export function useAssistant(): () => Promise<Assistant | undefined> {
  const navigate = useNavigate();
  return useCallback(async () => {
    try {
      return (await import("./assistant.ts")).theAssistant(navigate);
    } catch {
      toast({
        title: "Couldn't load the voice assistant",
        description: "Check your connection, then reload the page.",
        destructive: true,
      });
    }
  }, [navigate]);
}
