import { t } from "../../contract/words.ts";
import { missingPart } from "../lib/upgrade.ts";
import { Button } from "../ui/Button.tsx";

const TEXTS = {
  upgraded: t("The site has been updated. Reload to use this."),
  unreachable: t("Part of this page didn't load. Check your connection."),
};

export function MissingPartNotice() {
  const cause = missingPart.use();
  if (!cause) return null;
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1 bg-warning-tint px-4 py-2"
    >
      <span className="font-semibold">{TEXTS[cause]}</span>
      <Button small onClick={() => location.reload()}>
        {t("Reload")}
      </Button>
      <Button small variant="plain" onClick={() => missingPart.set(null)}>
        {t("Not now")}
      </Button>
    </div>
  );
}
