export const SPEECH_LIMITS = {
  /** Of one account, for automatic captions. */
  waitingClips: 50,
  textLength: 600,
} as const;
