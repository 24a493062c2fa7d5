import { Radio } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { Button } from "../../../ui/Button.tsx";
import { enterBattle } from "../forms/entry-request.ts";

export function GoLiveButton({ battle }: { battle: Battle }) {
  if (!isBeforeStart(battle.status) && !battle.isActive) return null;
  return (
    <Button className="shadow-floating" onClick={() => enterBattle(battle)}>
      <Radio /> Go Live
    </Button>
  );
}
