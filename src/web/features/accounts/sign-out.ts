import { useMutation } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { forgetSavedStores } from "../../lib/forget-stores.ts";
import { reloadOtherTabs } from "./session.ts";

/** Leaves nothing for the next person at this device: no draft and no unsent file, here or in another tab. */
export async function forgetPrivateData(): Promise<void> {
  forgetSavedStores();
  await import("../../lib/kept-files.ts").then(({ forgetKeptFiles }) => forgetKeptFiles()).catch(() => {});
  reloadOtherTabs();
}

export function useSignOut() {
  return useMutation({
    mutationFn: () => api("POST /api/auth/sign-out"),
    // Loading the page again is the one sure way to empty its memory.
    onSuccess: () => forgetPrivateData().then(() => location.reload()),
    meta: { failure: t("Couldn't sign out") },
  });
}
