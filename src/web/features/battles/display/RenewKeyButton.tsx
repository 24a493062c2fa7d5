import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";

interface Props {
  call: "DELETE /api/battles/:id/screen-key" | "DELETE /api/tournaments/:id/screen-key";
  id: number;
  small?: boolean;
}

export function RenewKeyButton({ call, id, small }: Props) {
  async function renew() {
    await api(call, { params: { id } });
    toast({
      title: t("The link is renewed"),
      description: t("Copy it, and open it on the venue's computer."),
    });
  }
  return (
    <ConfirmButton
      small={small}
      label={t("Renew the big screen's link")}
      question={t("Renew the big screen's link?")}
      consequence={t(
        "The old link stops showing the room's code, on your projector too. Phones that have scanned it stay in.",
      )}
      act={renew}
    />
  );
}
