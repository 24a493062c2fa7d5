import { useMutation } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import { useState } from "react";
import { t } from "../../contract/words.ts";
import { Button, IconButton } from "./Button.tsx";
import { LazyConfirmDialog } from "./lazy-dialogs.ts";

interface ConfirmButtonProps {
  variant?: "solid" | "soft";
  small?: boolean;
  /** Shows the button as this alone. */
  icon?: { icon: LucideIcon; label: string };
  label: string;
  question: string;
  consequence: string;
  act(): Promise<unknown>;
  /** The title of the toast if it fails. */
  failure?: string;
}

/** Asks before it acts. */
export function ConfirmButton({
  label,
  question,
  consequence,
  act,
  failure = t("That didn't go through"),
  icon,
  small,
  variant = "soft",
}: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const ask = () => setAsking(true);
  const close = () => setAsking(false);
  const action = useMutation({
    mutationFn: act,
    onSettled: close,
    meta: { failure },
  });
  return (
    <>
      {icon ? (
        <IconButton {...icon} variant="plain" small onClick={ask} />
      ) : (
        <Button variant={variant} small={small} onClick={ask}>
          {label}
        </Button>
      )}
      {isAsking && (
        <LazyConfirmDialog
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
