export const SPEECH_LIMITS = { textLength: 600 } as const;
