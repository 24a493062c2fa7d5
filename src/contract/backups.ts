/** Tells admins that a backup began, ended or went. */
export const BACKUPS_SIGNAL = "backups";

export const BACKUP_LIMITS = {
  /** A site whose newest backup is older than this has missed a night. */
  oldHours: 48,
  /** For those made before an upgrade. They hold accounts that have been deleted since, so they can't stay. */
  upgradeKeptDays: 30,
  /** How long a download may be started, or resumed, after its admin has shown who they are. */
  passMinutes: 15,
} as const;
