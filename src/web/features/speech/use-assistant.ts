import { useCallback } from "react";
import { useNavigate } from "react-router";
import { t } from "../../../contract/words.ts";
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
        title: t("Couldn't load the voice assistant"),
        description: t("Check your connection, then reload the page."),
        destructive: true,
      });
    }
  }, [navigate]);
}
