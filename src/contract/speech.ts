export const SPEECH_LIMITS = {
  commandSeconds: 12,
  commandKilobytes: 1_024,

  /** Of one account, for automatic captions. */
  waitingClips: 50,
  textLength: 600,
} as const;
