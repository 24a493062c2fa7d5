import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyPage } from "../../ui/States.tsx";
import { signInRequest } from "./session.ts";

/** What a guest sees on a page that is only about the signed-in user. */
export function SignInPrompt({ sticker, title, text }: { sticker: string; title: string; text: string }) {
  return (
    <EmptyPage sticker={sticker} title={title} text={text}>
      <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in or join")}</Button>
    </EmptyPage>
  );
}
