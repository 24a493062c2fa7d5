import { useMutation } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { useState } from "react";
import { renderSVG } from "uqr";
import { t } from "../../../../contract/words.ts";
import { api, type Reply } from "../../../lib/api.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { Button, buttonClass, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { CodeField } from "../CodeField.tsx";
import { changeUser } from "../session.ts";
import { BackupCodesDialog } from "./BackupCodesDialog.tsx";
import { ConfirmPasswordForm } from "./ConfirmPasswordForm.tsx";
import type { SecurityDialogProps } from "./dialog-props.ts";

function AppKey({ uri }: { uri: string }) {
  const key = new URLSearchParams(uri.split("?")[1]).get("secret") ?? "";
  return (
    <>
      <a href={uri} className={buttonClass({ variant: "soft" })}>
        {t("Open in your authenticator app")}
      </a>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 2 }))}`}
        alt={t("QR code for your authenticator app")}
        className="size-48 self-center"
      />
      <div className="flex items-center gap-2 rounded-thumb bg-surface p-3">
        <p className="min-w-0 flex-1 text-sm">
          <span className="block text-muted">{t("Can't scan it? Enter this key:")}</span>
          <code className="font-mono">{key.replace(/.{4}(?=.)/g, "$& ")}</code>
        </p>
        <IconButton
          icon={Copy}
          label={t("Copy key")}
          small
          onClick={() => copyText(key, t("Key copied to clipboard."))}
        />
      </div>
    </>
  );
}

export function EnableTwoFactorDialog({ security, onClose }: SecurityDialogProps) {
  const [setUp, setSetUp] = useState<Reply<"POST /api/auth/two-factor/enable">>();
  const [code, setCode] = useState("");
  const verify = useMutation({
    mutationFn: () => api("POST /api/auth/two-factor/verify-totp", { body: { code } }),
    // The device has a new session now.
    onSuccess: ({ user }) => changeUser(user),
  });

  if (setUp && verify.isSuccess) return <BackupCodesDialog codes={setUp.backupCodes} onClose={onClose} />;
  const description = setUp
    ? t("Open or scan this with an authenticator app, then enter the code that it shows.")
    : t("Signing in will also take a code from an authenticator app, except with a passkey.");
  return (
    <Dialog title={t("Enable 2FA")} description={description} holdsWork={Boolean(setUp)} onClose={onClose}>
      {setUp ? (
        <Form onSubmit={verify.mutate} error={verify.error} fields={["code"]}>
          <AppKey uri={setUp.totpURI} />
          <CodeField value={code} onChange={setCode} />
          <Button type="submit" busy={verify.isPending}>
            {t("Turn on 2FA")}
          </Button>
        </Form>
      ) : (
        <ConfirmPasswordForm
          needsPassword={security.hasPassword}
          submitLabel={t("Continue")}
          onConfirm={(body) => api("POST /api/auth/two-factor/enable", { body }).then(setSetUp)}
        />
      )}
    </Dialog>
  );
}
