import { Gavel, ScanSearch } from "lucide-react";
import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { hasEnded } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useReview } from "./use-review.ts";

const RulingDialog = lazyNamed("RulingDialog", () => import("./RulingDialog.tsx"));
export const LazyIntegrityDialog = lazyNamed(
  "IntegrityDialog",
  () => import("../integrity/IntegrityDialog.tsx"),
);

export function ModeratorButtons({ battle }: { battle: Battle }) {
  const [dialog, open] = useState<"ruling" | "integrity" | null>(null);
  const close = () => open(null);
  if (!useReview(battle).data?.mayRule) return null;
  return (
    <>
      {!hasEnded(battle.status) && (
        <Button variant="soft" onClick={() => open("ruling")}>
          <Gavel /> {t("Moderate")}
        </Button>
      )}
      {battle.liveAt && (
        <Button variant="soft" onClick={() => open("integrity")}>
          <ScanSearch /> {t("Integrity report")}
        </Button>
      )}
      {dialog === "ruling" && <RulingDialog battle={battle} onClose={close} />}
      {dialog === "integrity" && <LazyIntegrityDialog battle={battle} onClose={close} />}
    </>
  );
}
