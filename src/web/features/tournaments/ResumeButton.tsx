import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

export function ResumeButton({ id }: { id: number }) {
  return (
    <ConfirmButton
      variant="solid"
      label={t("Resume")}
      question={t("Resume the tournament?")}
      consequence={t("Matches that are ready open at once.")}
      act={() => api("POST /api/tournaments/:id/resume", { params: { id } })}
    />
  );
}
