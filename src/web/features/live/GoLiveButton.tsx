import { Radio } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { lazyNamed } from "../../lib/lazy.tsx";
import { Button } from "../../ui/Button.tsx";
import { whenSignedIn } from "../accounts/session.ts";

const GoLiveDialog = lazyNamed("GoLiveDialog", () => import("./GoLiveDialog.tsx"));

export function GoLiveButton({
  battleId,
  children = "Go Live",
  ...button
}: ComponentProps<typeof Button> & { battleId?: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => whenSignedIn("Join to go live.", () => setOpen(true))}>
        <Radio /> {children}
      </Button>
      {isOpen && <GoLiveDialog battleId={battleId} onClose={() => setOpen(false)} />}
    </>
  );
}
