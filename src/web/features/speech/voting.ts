// A vote is final, so one that was spoken is read back and cast only after a "yes".
import type { Side } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { controlInFront } from "../../lib/controls.ts";
import { updateVoice, type VoiceState, voice } from "./state.ts";

const ANSWER_WITHIN_MS = 45_000;

export function askAboutVote(side: Side): string {
  const proposed = controlInFront("proposeVote")?.(side);
  if (!proposed) return t("There's no battle here to vote in.");
  if ("refusal" in proposed) return proposed.refusal;

  const asked = { key: proposed.key, side };
  updateVoice({ asked });
  setTimeout(() => {
    if (voice.get().asked === asked)
      updateVoice({ asked: null, reply: t("I got no answer, so I didn't vote.") });
  }, ANSWER_WITHIN_MS);
  return `${proposed.question} ${t("A vote is final. Say yes or no.")}`;
}

/** Looks again at what is on screen, since the page or the round may have moved on after the question. */
export function confirmVote({ key, side }: NonNullable<VoiceState["asked"]>): string | Promise<string> {
  const proposed = controlInFront("proposeVote")?.(side);
  if (proposed && "refusal" in proposed) return proposed.refusal;
  if (proposed?.key !== key) return t("The battle or the round has changed since I asked, so I didn't vote.");
  return proposed.cast();
}
