import { Gavel } from "lucide-react";
import { useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useReview } from "./use-review.ts";

const RulingDialog = lazyNamed("RulingDialog", () => import("./RulingDialog.tsx"));

export function RuleButton({ battle }: { battle: Battle }) {
  const [isOpen, setOpen] = useState(false);
  if (!useReview(battle).data?.mayRule) return null;
  return (
    <>
      <Button variant="soft" onClick={() => setOpen(true)}>
        <Gavel /> Moderate
      </Button>
      {isOpen && <RulingDialog battle={battle} onClose={() => setOpen(false)} />}
    </>
  );
}
