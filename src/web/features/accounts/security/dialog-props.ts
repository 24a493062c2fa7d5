import type { Security } from "../../../../contract/api/accounts-security.ts";

export interface SecurityDialogProps {
  security: Security;
  onClose(): void;
}
