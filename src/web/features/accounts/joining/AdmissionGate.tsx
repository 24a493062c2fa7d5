import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { heldInvitation } from "../held-invitation.ts";
import { Note } from "../Note.tsx";

/** Shows a form for joining to those who may, and says what awaits them. */
export function AdmissionGate({ children }: { children: ReactNode }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const mode = heldInvitation.use() ? "open" : site?.signUp;
  if (mode === "invitation") {
    return <Note>{t("This site is by invitation. If you have one, open its link to join.")}</Note>;
  }
  return (
    <>
      {mode === "approval" && <Note>{t("An admin approves each new account, so there may be a wait.")}</Note>}
      {children}
    </>
  );
}
