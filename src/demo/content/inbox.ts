// What the sign-in accounts find waiting. Battles are named by title, and everything is listed oldest first.
import type { CastName } from "./cast.ts";

export type SampleNews = { minutesAgo: number } & (
  | { kind: "follow" | "friend_request" | "friend_accepted"; to: CastName; from: CastName[] }
  | { kind: "comment" | "mention"; to: CastName; from: CastName; battle: string; says: string }
  | { kind: "invitation"; to: CastName; from: CastName; battle: string }
  | { kind: "result"; battle: string }
);

const HOUR = 60;

/** Anything older has been read. */
export const UNREAD_MINUTES = 4 * HOUR;

// biome-ignore format: one notification per line reads as a table
export const NEWS: SampleNews[] = [
  { minutesAgo: 142 * HOUR, kind: "result", battle: "Rookie Night" },
  { minutesAgo: 70 * HOUR, kind: "friend_accepted", to: "ada", from: ["otis"] },
  { minutesAgo: 50 * HOUR, kind: "friend_accepted", to: "sam", from: ["maya"] },
  { minutesAgo: 26 * HOUR, kind: "friend_accepted", to: "val", from: ["kai"] },
  { minutesAgo: 21 * HOUR, kind: "result", battle: "Brunch Bake-Off" },
  { minutesAgo: 5 * HOUR, kind: "result", battle: "Footwork Face-Off" },
  { minutesAgo: 280, kind: "comment", to: "sam", from: "leo", battle: "Footwork Face-Off", says: "Those feet have their own engine." },
  { minutesAgo: 260, kind: "comment", to: "sam", from: "zuri", battle: "Footwork Face-Off", says: "First crown! About time." },
  { minutesAgo: 200, kind: "follow", to: "sam", from: ["milo", "amira", "theo", "raj", "ivy", "nia"] },
  { minutesAgo: 180, kind: "follow", to: "val", from: ["kai", "ivy"] },
  { minutesAgo: 170, kind: "follow", to: "ada", from: ["val", "dre", "maya"] },
  { minutesAgo: 110, kind: "mention", to: "val", from: "ivy", battle: "Three Rounds on the Floor", says: "@val.votes called this one in round two." },
  { minutesAgo: 100, kind: "mention", to: "ada", from: "dre", battle: "Three Rounds on the Floor", says: "@ada.hosts can the grills get three rounds too?" },
  { minutesAgo: 64, kind: "friend_request", to: "sam", from: ["raj", "nia"] },
  { minutesAgo: 45, kind: "friend_request", to: "val", from: ["leo"] },
  { minutesAgo: 38, kind: "friend_request", to: "ada", from: ["juno"] },
  { minutesAgo: 12, kind: "invitation", to: "sam", from: "nia", battle: "Sam, Meet Me on the Floor" },
];

type Line = [from: CastName, minutesAgo: number, content: string, battle?: string];

/** Each has read as far as their own last line. */
export const CONVERSATIONS: { between: [CastName, CastName]; lines: Line[] }[] = [
  {
    between: ["sam", "amira"],
    lines: [
      ["sam", 20 * HOUR, "Fifteen votes. Beaten by a cupcake."],
      [
        "amira",
        20 * HOUR - 4,
        "It was a very good cupcake. Rest your batter longer and ask me for a rematch.",
      ],
      ["sam", 20 * HOUR - 6, "Noted. Sunday, then."],
    ],
  },
  {
    between: ["ada", "maya"],
    lines: [
      ["ada", 9 * HOUR, "Are you in for the next Friday final?"],
      ["maya", 9 * HOUR - 12, "Wouldn't miss it. Can the rounds be a bit longer?"],
      ["ada", 9 * HOUR - 15, "I'll ask Zuri."],
    ],
  },
  {
    between: ["sam", "val"],
    lines: [
      ["val", 290, "Watched both clips twice. You earned it.", "Footwork Face-Off"],
      ["sam", 285, "From you, that's a second crown."],
    ],
  },
  { between: ["sam", "priya"], lines: [["priya", 150, "Loved the footwork clip. What's the track?"]] },
  {
    between: ["val", "otis"],
    lines: [["otis", 140, "I hear you judge fairly. Would you listen to my next solo?"]],
  },
  {
    between: ["ada", "elena"],
    lines: [["elena", 130, "Hello! How would I go about hosting a pasta night?"]],
  },
  {
    between: ["ada", "dre"],
    lines: [["dre", 55, "Look at this turnout. Barbecue deserves a final of its own.", "Burger Night"]],
  },
  {
    between: ["val", "ivy"],
    lines: [
      ["ivy", 34, "A dead heat. I still can't believe it.", "Open Mic Final"],
      ["val", 31, "It could have gone either way. That high note, though."],
      ["ivy", 22, "Stairwell practice pays off 🎤"],
    ],
  },
  {
    between: ["sam", "zuri"],
    lines: [
      ["zuri", 26, "Nia says she's called you out 👀"],
      ["sam", 24, "Let her. I've been working on a new spin."],
      [
        "zuri",
        8,
        "Then study this first. Maya's last round is the whole lesson.",
        "Three Rounds on the Floor",
      ],
      ["zuri", 7, "Practice at six?"],
    ],
  },
];
