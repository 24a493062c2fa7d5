import { ArrowRight } from "lucide-react";
import type { ComponentProps } from "react";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { useNextBattle } from "../use-next-battle.ts";

export function NextBattleButton({ after, ...look }: { after: number } & ComponentProps<typeof Button>) {
  const find = useNextBattle(after);
  return (
    <Button busy={find.isPending} onClick={() => find.mutate()} {...look}>
      {t("Next battle")} <ArrowRight />
    </Button>
  );
}
