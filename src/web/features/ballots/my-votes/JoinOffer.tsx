import { BellRing } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { whenSignedIn } from "../../accounts/index.ts";

const welcome = () =>
  toast({
    title: t("Results will come to your inbox"),
    description: t("Choose push or email in the notification settings."),
  });

export function JoinOffer() {
  return (
    <Button
      small
      onClick={() => whenSignedIn(t("Join to be told who wins. Your votes come with you."), welcome)}
    >
      <BellRing /> {t("Tell me next time")}
    </Button>
  );
}
