import { useMutation } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import type { ComponentProps } from "react";
import { useNavigate } from "react-router";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { battlePath } from "../paths.ts";

/** Goes to a live battle that the reader hasn't judged. */
export function NextBattleButton({ after, ...look }: { after: number } & ComponentProps<typeof Button>) {
  const navigate = useNavigate();
  const find = useMutation({
    mutationFn: () => api("GET /api/battles/next", { query: { after } }),
    onSuccess(next) {
      if (next) navigate(battlePath(next));
      else
        toast({
          title: "You're all caught up",
          description: "No other live battle is waiting for your vote.",
        });
    },
    meta: { failure: "Couldn't find the next battle" },
  });
  return (
    <Button busy={find.isPending} onClick={() => find.mutate()} {...look}>
      Next battle <ArrowRight />
    </Button>
  );
}
