import type { Security } from "../../../../contract/api/security.ts";

export interface SecurityDialogProps {
  security: Security;
  onClose(): void;
}
