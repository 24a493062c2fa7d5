import { useState } from "react";
import type { Me } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { useFields } from "../../lib/fields.ts";
import { siteName } from "../../lib/site-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LegalLinks } from "../../ui/LegalLinks.tsx";
import { ForgotPasswordForm } from "./ForgotPasswordForm.tsx";
import { heldInvitation } from "./held-invitation.ts";
import { SecondStepForm } from "./SecondStepForm.tsx";
import { SignInForm } from "./SignInForm.tsx";
import { SignUpForm } from "./SignUpForm.tsx";
import { changeUser, type SignInRequest, signInRequest } from "./session.ts";

const MODES = [
  { value: "sign-up", label: t("I'm new here") },
  { value: "sign-in", label: t("I have an account") },
] as const;

const stepsOf = (site: string) => ({
  "sign-up": { title: t("Join {site}", { site }), description: null },
  "sign-in": { title: t("Welcome back"), description: null },
  code: {
    title: t("One more step"),
    description: t("Enter a code from your authenticator app, or a backup code."),
  },
  forgot: { title: t("Forgot password?"), description: t("Let's get you back in.") },
});

export function SignInSheet({ request }: { request: SignInRequest }) {
  const steps = stepsOf(siteName.use());
  const [step, setStep] = useState<keyof typeof steps>(request.mode);
  const fields = useFields({ name: "", username: "", email: "", password: "", birthDate: "" });
  const close = () => signInRequest.set(null);

  async function onSignedIn(me: Me) {
    await changeUser(me);
    close();
    heldInvitation.set(null);
    if (me.admission === "admitted") request.afterwards?.();
  }

  const isFirstStep = step === "sign-up" || step === "sign-in";
  return (
    <Dialog
      title={steps[step].title}
      description={steps[step].description ?? request.reason ?? t("Vote in battles, and start your own.")}
      holdsWork={Object.values(fields.values).some(Boolean)}
      onClose={close}
    >
      {isFirstStep && <Segmented label={t("Account")} value={step} options={MODES} onChange={setStep} />}
      {step === "sign-up" && <SignUpForm fields={fields} onSignedIn={onSignedIn} />}
      {step === "sign-in" && (
        <SignInForm
          fields={fields}
          onSignedIn={onSignedIn}
          onNeedsCode={() => setStep("code")}
          onForgot={() => setStep("forgot")}
        />
      )}
      {step === "code" && <SecondStepForm onSignedIn={onSignedIn} />}
      {step === "forgot" && <ForgotPasswordForm fields={fields} />}
      {isFirstStep && <LegalLinks inNewTab className="justify-center" />}
      {!isFirstStep && (
        <Button variant="plain" small className="self-center" onClick={() => setStep("sign-in")}>
          {t("Go back")}
        </Button>
      )}
    </Dialog>
  );
}
