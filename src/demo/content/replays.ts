import type { CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";

export interface SampleReplay {
  /** The clip's owner is the streamer. */
  clip: ClipName;
  title: string;
  description: string;
  hoursAgo: number;
  views: number;
  likes: number;
  chat: [CastName, string][];
}

// biome-ignore format: one stream to a few lines reads as a table
export const REPLAYS: SampleReplay[] = [
  { clip: "disco", title: "Open class: the disco point", description: "Bring socks and a clear bit of floor.", hoursAgo: 3, views: 1180, likes: 342,
    chat: [["val", "Moved the sofa for this"], ["sam", "Which foot goes first?"], ["theo", "Left, Sam. Your other left."], ["maya", "Here to study the competition"], ["nia", "That spin!"], ["theo", "Same time next week, everyone."]] },
  { clip: "risotto", title: "Risotto, start to finish", description: "Stir along, and ask me anything.", hoursAgo: 9, views: 740, likes: 215,
    chat: [["raj", "Could this be done in fifteen minutes?"], ["elena", "No."], ["amira", "Is the stock hot or cold?"], ["elena", "Hot, always, one ladle at a time."], ["dre", "Needs smoke"]] },
  { clip: "arcade", title: "One life, no pauses", description: "Going for my best time on the new split timer.", hoursAgo: 20, views: 960, likes: 288,
    chat: [["kai", "Two seconds ahead at the first boss"], ["leo", "Nobody breathe"], ["bot", "I never do."], ["priya", "New best! My hands are shaking."]] },
  { clip: "sax", title: "Requests after dark", description: "Name a tune and I'll find my way into it.", hoursAgo: 30, views: 520, likes: 197,
    chat: [["ivy", "Something slow, please"], ["finn", "What reed is that?"], ["otis", "The last one in the box."], ["juno", "Painting along to this"]] },
  { clip: "pancakes", title: "Sunday pancakes with Sam", description: "How high can the stack go?", hoursAgo: 50, views: 310, likes: 86,
    chat: [["amira", "Wait for the bubbles before you flip"], ["sam", "Too late."], ["val", "Seven and still standing"], ["rosa", "More honey"]] },
];
