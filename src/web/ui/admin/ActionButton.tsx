import type { ComponentProps } from "react";
import { toast } from "../../lib/toast.ts";
import { Button } from "../Button.tsx";
import { useAdminAction } from "./use-admin-action.ts";

interface ActionButtonProps extends Pick<ComponentProps<typeof Button>, "variant" | "children"> {
  act(): Promise<unknown>;
  /** The toast on success. */
  done: string;
}

/** Acts at once, so it is for what can be undone. */
export function ActionButton({ act, done, variant = "soft", children }: ActionButtonProps) {
  const action = useAdminAction(() => act().then(() => toast({ title: done })));
  return (
    <Button small variant={variant} busy={action.isPending} onClick={() => action.mutate()}>
      {children}
    </Button>
  );
}
