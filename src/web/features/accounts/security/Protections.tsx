import { useMutation, useQuery } from "@tanstack/react-query";
import {
  AtSign,
  Bell,
  BellOff,
  KeyRound,
  Link2,
  LockKeyhole,
  type LucideIcon,
  Mail,
  ShieldCheck,
} from "lucide-react";
import { type ComponentProps, useId, useState } from "react";
import type { Security } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { apiQuery } from "../../../lib/queries.ts";
import { useMe } from "../session.ts";

const DIALOGS = {
  password: lazyNamed("ChangePasswordDialog", () => import("./ChangePasswordDialog.tsx")),
  addPassword: lazyNamed("AddPasswordDialog", () => import("./AddPasswordDialog.tsx")),
  providers: lazyNamed("ProvidersDialog", () => import("./ProvidersDialog.tsx")),
  enableTwoFactor: lazyNamed("EnableTwoFactorDialog", () => import("./EnableTwoFactorDialog.tsx")),
  manageTwoFactor: lazyNamed("ManageTwoFactorDialog", () => import("./ManageTwoFactorDialog.tsx")),
  passkeys: lazyNamed("PasskeysDialog", () => import("./PasskeysDialog.tsx")),
  email: lazyNamed("ChangeEmailDialog", () => import("./IdentityDialogs.tsx")),
  username: lazyNamed("ChangeUsernameDialog", () => import("./IdentityDialogs.tsx")),
  noPassword: lazyNamed("NoPasswordDialog", () => import("./NoPasswordDialog.tsx")),
};
type DialogName = keyof typeof DIALOGS;

interface TileProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
  note: string;
}

function Tile({ icon: Icon, label, note, ...button }: TileProps) {
  const noteId = useId();
  return (
    <button
      type="button"
      aria-label={label}
      aria-describedby={noteId}
      className="flex items-center gap-3 rounded-thumb bg-surface p-3 text-start transition hover:bg-line"
      {...button}
    >
      <Icon className="text-xl" />
      <span className="flex min-w-0 flex-col">
        <span className="font-bold">{label}</span>
        <span id={noteId} className="text-sm text-muted">
          {note}
        </span>
      </span>
    </button>
  );
}

function LoginNotifications({ isOn }: { isOn: boolean }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const toggle = useMutation({
    mutationFn: () => api("PATCH /api/me/security", { body: { loginNotifications: !isOn } }),
    meta: { failure: t("Couldn't change that") },
  });
  const onNote = site?.mail
    ? t("On. You're emailed about new devices.")
    : t("On. You're told about new devices.");
  return (
    <Tile
      icon={isOn ? Bell : BellOff}
      label={t("Login Notifications")}
      note={isOn ? onNote : t("Off. Tap to hear about new devices.")}
      aria-pressed={isOn}
      onClick={() => toggle.mutate()}
    />
  );
}

export function Protections({ security }: { security: Security }) {
  const { hasPassword, twoFactorEnabled, backupCodesLeft, passkeys } = security;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const isSample = useMe()?.isSample;
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const connected = site?.providers.filter(({ id }) => security.providers.includes(id)) ?? [];
  const lacksPassword = !hasPassword && !isSample;
  const open = (name: DialogName) => () => setDialog(isSample ? "noPassword" : name);
  const OpenDialog = dialog && DIALOGS[dialog];

  return (
    <div className="grid gap-2 border-t border-line pt-4 @md:grid-cols-2 @4xl:grid-cols-3">
      <Tile
        icon={LockKeyhole}
        label={lacksPassword ? t("Add a password") : t("Change Password")}
        note={t("Signs your other devices out.")}
        onClick={open(lacksPassword ? "addPassword" : "password")}
      />
      <Tile
        icon={ShieldCheck}
        label={twoFactorEnabled ? t("Manage 2FA") : t("Enable 2FA")}
        note={
          twoFactorEnabled
            ? t("On. {backupCodesLeft, plural, one {# backup code} other {# backup codes}} left.", {
                backupCodesLeft,
              })
            : t("Ask for a code at sign-in.")
        }
        onClick={open(twoFactorEnabled ? "manageTwoFactor" : "enableTwoFactor")}
      />
      <Tile
        icon={KeyRound}
        label={t("Passkeys")}
        note={
          passkeys.length > 0
            ? t("{count, plural, one {# passkey} other {# passkeys}} added.", { count: passkeys.length })
            : t("Sign in with no password.")
        }
        onClick={open("passkeys")}
      />
      {Boolean(site?.providers.length) && (
        <Tile
          icon={Link2}
          label={t("Connected logins")}
          note={connected.map(({ name }) => name).join(", ") || t("None yet.")}
          onClick={open("providers")}
        />
      )}
      <LoginNotifications isOn={security.loginNotifications} />
      <Tile
        icon={Mail}
        label={t("Change email")}
        note={t("Where your links and news go.")}
        onClick={open("email")}
      />
      <Tile
        icon={AtSign}
        label={t("Change username")}
        note={t("How people find and mention you.")}
        onClick={open("username")}
      />
      {OpenDialog && <OpenDialog security={security} onClose={() => setDialog(null)} />}
    </div>
  );
}
