/** A list's reply has this header unless it is the last page. Its value is the next page's `cursor`. */
export const NEXT_CURSOR_HEADER = "next-cursor";

/** A place in a list. Copies of a request's query share one, which is how `next` reaches the reply. */
export interface Cursor {
  /** Where the page begins. */
  after?: string;
  /** Set by whoever reads the page. */
  next?: string;
}
