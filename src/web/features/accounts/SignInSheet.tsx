import { useState } from "react";
import type { Arrival } from "../../../contract/api/accounts-joining.ts";
import { t } from "../../../contract/words.ts";
import { useFields } from "../../lib/fields.ts";
import { useLook } from "../../lib/look.ts";
import { siteName } from "../../lib/site-name.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LegalLinks } from "../../ui/LegalLinks.tsx";
import { SiteLogo } from "../../ui/SiteLogo.tsx";
import { NOTHING_TYPED, type Typed } from "./account-form.ts";
import { ForgotPasswordForm } from "./ForgotPasswordForm.tsx";
import { AskForCodeForm, EnterCodeForm } from "./joining/EmailCodeForms.tsx";
import { NewcomerForm } from "./joining/NewcomerForm.tsx";
import { SecondStepForm } from "./SecondStepForm.tsx";
import { SignInForm } from "./SignInForm.tsx";
import { SignUpForm } from "./SignUpForm.tsx";
import { type SignInRequest, signInRequest, useMe } from "./session.ts";
import { welcome } from "./welcome.ts";

const MODES = [
  { value: "sign-up", label: t("I'm new here") },
  { value: "sign-in", label: t("I have an account") },
] as const;

const stepsOf = (site: string) => ({
  "sign-up": { title: t("Join {site}", { site }), description: null },
  "sign-in": { title: t("Welcome back"), description: null },
  confirm: { title: t("Is it you?"), description: t("Sign in again, as you usually do.") },
  "ask-for-code": { title: t("Sign in with a code"), description: null },
  "enter-code": { title: t("Check your email"), description: null },
  newcomer: { title: t("Join {site}", { site }), description: null },
  "second-step": {
    title: t("One more step"),
    description: t("Enter a code from your authenticator app, or a backup code."),
  },
  forgot: { title: t("Forgot password?"), description: t("Let's get you back in.") },
});
type Step = keyof ReturnType<typeof stepsOf>;

const stepAfter = (arrival: Arrival): Step => ("newcomer" in arrival ? "newcomer" : "second-step");
const newcomerOf = (arrival?: Arrival) => (arrival && "newcomer" in arrival ? arrival.newcomer : undefined);

export function SignInSheet({ request }: { request: SignInRequest }) {
  const me = useMe();
  const steps = stepsOf(siteName.use());
  const [mode, setMode] = useState(request.mode === "forgot" ? "sign-in" : request.mode);
  const [step, setStep] = useState<Step>(request.arrival ? stepAfter(request.arrival) : request.mode);
  const [newcomer, setNewcomer] = useState(newcomerOf(request.arrival));
  const fields = useFields<Typed>({
    ...NOTHING_TYPED,
    ...(mode === "confirm" && me && { email: me.email }),
    ...(newcomer && { email: newcomer.email, name: newcomer.name, username: newcomer.username }),
  });

  async function onArrival(arrival: Arrival) {
    if (!("user" in arrival)) {
      setNewcomer(newcomerOf(arrival));
      return setStep(stepAfter(arrival));
    }
    await welcome(arrival.user);
    request.onSignedIn?.(arrival.user);
    if (arrival.user.admission === "admitted") request.afterwards?.();
  }

  function switchMode(next: typeof mode) {
    setMode(next);
    setStep(next);
  }

  const form = { fields, onArrival };
  const toCode = () => setStep("enter-code");
  const isFirstStep = step === "sign-up" || step === "sign-in";
  return (
    <Dialog
      lead={useLook()?.logo && <SiteLogo className="mb-1 h-10 self-start" />}
      title={steps[step].title}
      description={steps[step].description ?? request.reason ?? t("Vote in battles, and start your own.")}
      holdsWork={Object.values(fields.values).some(Boolean)}
      onClose={() => signInRequest.set(null)}
    >
      {isFirstStep && <Segmented label={t("Account")} value={step} options={MODES} onChange={switchMode} />}
      {step === "sign-up" && <SignUpForm {...form} onCodeSent={toCode} />}
      {(step === "sign-in" || step === "confirm") && (
        <SignInForm
          {...form}
          asksPassword={step === "sign-in"}
          onWantsCode={() => setStep("ask-for-code")}
          onForgot={() => setStep("forgot")}
        />
      )}
      {step === "ask-for-code" && <AskForCodeForm fields={fields} onSent={toCode} />}
      {step === "enter-code" && <EnterCodeForm {...form} />}
      {step === "newcomer" && newcomer && <NewcomerForm {...form} newcomer={newcomer} />}
      {step === "second-step" && <SecondStepForm onArrival={onArrival} />}
      {step === "forgot" && <ForgotPasswordForm fields={fields} />}
      {(isFirstStep || step === "newcomer") && <LegalLinks inNewTab className="justify-center" />}
      {step !== mode && (
        <Button variant="plain" small className="self-center" onClick={() => setStep(mode)}>
          {t("Go back")}
        </Button>
      )}
    </Dialog>
  );
}
