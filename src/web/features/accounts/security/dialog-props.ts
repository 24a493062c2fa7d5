import type { Security } from "../../../../contract/api/accounts-security.ts";

export interface SecurityDialogProps {
  security: Security;
  onClose(): void;
}

/** What `ConfirmPasswordForm` must ask this account for. */
export const proofFor = ({ hasPassword, twoFactorEnabled }: Security) => ({
  needsPassword: hasPassword,
  needsCode: twoFactorEnabled,
});
