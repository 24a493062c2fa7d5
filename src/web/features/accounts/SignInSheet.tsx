import { useState } from "react";
import type { Me } from "../../../contract/api/accounts.ts";
import { useFields } from "../../lib/fields.ts";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { SignInForm } from "./SignInForm.tsx";
import { SignUpForm } from "./SignUpForm.tsx";
import { changeUser, type SignInRequest, signInRequest } from "./session.ts";

const MODES = [
  { value: "sign-up", label: "I'm new here" },
  { value: "sign-in", label: "I have an account" },
] as const;

export function SignInSheet({ request }: { request: SignInRequest }) {
  const [mode, setMode] = useState(request.mode);
  const fields = useFields({ name: "", username: "", email: "", password: "", birthDate: "" });
  const close = () => signInRequest.set(null);

  async function onSignedIn(me: Me) {
    await changeUser(me);
    close();
    request.afterwards?.();
  }

  const AccountForm = mode === "sign-up" ? SignUpForm : SignInForm;
  return (
    <Dialog
      title={mode === "sign-up" ? "Join Versus" : "Welcome back"}
      description={request.reason ?? "Vote in battles, and start your own."}
      holdsWork={Object.values(fields.values).some(Boolean)}
      onClose={close}
    >
      <Segmented label="Account" value={mode} options={MODES} onChange={setMode} />
      <AccountForm fields={fields} onSignedIn={onSignedIn} />
    </Dialog>
  );
}
