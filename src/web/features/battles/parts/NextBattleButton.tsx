import { ArrowDown, ArrowRight } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { judgePath } from "../../../lib/paths.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";

/** Leads into the feed of battles, or with `onNext` moves along it. */
export function NextBattleButton({ after, onNext }: { after: number; onNext?(): void }) {
  return onNext ? (
    <Button onClick={onNext}>
      {t("Next battle")} <ArrowDown />
    </Button>
  ) : (
    <ButtonLink to={judgePath(after)}>
      {t("Next battle")} <ArrowRight />
    </ButtonLink>
  );
}
