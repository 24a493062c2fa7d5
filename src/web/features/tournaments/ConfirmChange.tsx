import type { ComponentProps } from "react";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { refreshTournaments } from "./queries.ts";

/** A change to a tournament that can't be undone. */
export function ConfirmChange({ act, ...button }: ComponentProps<typeof ConfirmButton>) {
  return <ConfirmButton {...button} act={() => act().finally(refreshTournaments)} />;
}
