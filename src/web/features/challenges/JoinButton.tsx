import type { ComponentProps } from "react";
import type { Challenge } from "../../../contract/api/challenges.ts";
import { t } from "../../../contract/words.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { useOpenAcrossReload } from "../../lib/open-across-reload.ts";
import { battlePath } from "../../lib/paths.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { whenSignedIn } from "../accounts/index.ts";

const JoinChallengeDialog = lazyNamed("JoinChallengeDialog", () => import("./JoinChallengeDialog.tsx"));

interface JoinButtonProps extends Pick<ComponentProps<typeof Button>, "variant" | "small" | "children"> {
  challenge: Challenge;
}

/** Opens the dialog for joining, or leads someone who has joined to their battle. */
export function JoinButton({ challenge, children, ...look }: JoinButtonProps) {
  const [isOpen, setOpen] = useOpenAcrossReload(`challenge:${challenge.id}`);
  const { myStanding } = challenge;
  return (
    <>
      {myStanding ? (
        <ButtonLink to={battlePath({ id: myStanding.battleId })} {...look}>
          {t("Your battle")}
        </ButtonLink>
      ) : (
        <Button
          onClick={() => whenSignedIn(t("Join to take on this challenge."), () => setOpen(true))}
          {...look}
        >
          {children}
        </Button>
      )}
      {isOpen && <JoinChallengeDialog challenge={challenge} onClose={() => setOpen(false)} />}
    </>
  );
}
