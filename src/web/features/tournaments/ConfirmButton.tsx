import type { LucideIcon } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { useTournamentChange } from "./queries.ts";

interface ConfirmButtonProps {
  variant?: "solid" | "soft";
  /** Shows the button as this alone. */
  icon?: { icon: LucideIcon; label: string };
  label: string;
  question: string;
  consequence: string;
  act(): Promise<unknown>;
}

/** A change to a tournament that can't be undone. */
export function ConfirmButton({
  label,
  question,
  consequence,
  act,
  icon,
  variant = "soft",
}: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const ask = () => setAsking(true);
  const close = () => setAsking(false);
  const action = useTournamentChange(() => act().finally(close), { failure: "That didn't go through" });
  return (
    <>
      {icon ? (
        <IconButton {...icon} variant="plain" small onClick={ask} />
      ) : (
        <Button variant={variant} onClick={ask}>
          {label}
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={question}
          description={consequence}
          confirmLabel={label}
          harmless={variant === "solid"}
          busy={action.isPending}
          onConfirm={action.mutate}
          onClose={close}
        />
      )}
    </>
  );
}
