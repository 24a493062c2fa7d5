export const COMMENT_LENGTH = 280;

/** Sent on the subject's push topic when its comments or their likes change. */
export const COMMENTS_SIGNAL = "comments";
