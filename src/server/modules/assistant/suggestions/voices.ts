import type { Mood } from "../../../../contract/moods.ts";

interface Voice {
  tag: string;
  /** What music suits it, for when the catalogue has none. */
  sound: string;
  /** Each can follow any sentence. */
  lines: string[];
  /** Each also reads as the text of a post. */
  ideas: string[];
}

export const VOICES: Record<Mood, Voice> = {
  happy: {
    tag: "goodvibes",
    sound: "bright pop or funk, at about 115 beats a minute",
    lines: [
      "Still smiling about it. 😄",
      "Best part of my day, by a mile.",
      "Filed under good things. ☀️",
      "Had to share the joy.",
      "This is your sign to do the fun thing.",
    ],
    ideas: [
      "Three small things that went right today.",
      "The take that went wrong, because it's funnier than the one that didn't.",
      "Teaching a friend my favourite thing, in one minute.",
      "My victory dance, for a very small victory.",
      "Surprising someone who always shows up for me.",
      "The song that fixes any day, and what it does to me.",
      "Something I loved at ten years old, tried again today.",
      "Rating the best snacks within a five-minute walk.",
    ],
  },
  chill: {
    tag: "chillvibes",
    sound: "lo-fi or soft house, at about 85 beats a minute",
    lines: [
      "No rush, no plan. 😌",
      "Low effort, high reward.",
      "Just letting it happen.",
      "Easy does it. 🎧",
      "Stay a while.",
    ],
    ideas: [
      "Thirty seconds of my evening, with no talking.",
      "My favourite corner, and why I always end up here.",
      "A walk with no destination. You pick the next turn.",
      "What I made with what was left in the house.",
      "Three tracks for doing nothing to.",
      "The view from my window while the kettle boils.",
      "My laziest skill, performed with great care.",
      "The long way home, in five shots.",
    ],
  },
  energetic: {
    tag: "energy",
    sound: "drum and bass or fast dance music, at 130 beats a minute or more",
    lines: [
      "Full send. ⚡",
      "Zero brakes today.",
      "Turn it up and try to sit still. 🔥",
      "All in, every second.",
      "And I'm only warming up.",
    ],
    ideas: [
      "Calling out anyone who thinks they can do this better. Battle me.",
      "Sixty seconds on the clock. How far can I get?",
      "One move, five places, cut on the beat.",
      "I'll do this again with whatever the top comment asks for.",
      "Faster every round, until I fail.",
      "From just awake to ready in ten jump cuts.",
      "Me against my own record from last month.",
      "A friend and I swap skills, with one try each.",
    ],
  },
  relaxed: {
    tag: "slowliving",
    sound: "acoustic guitar or ambient piano, at about 70 beats a minute",
    lines: [
      "Breathe in, breathe out. 🌿",
      "Taking the slow way.",
      "Nowhere else to be.",
      "A quiet one, for whoever needs it.",
      "Slow is a speed too. ☕",
    ],
    ideas: [
      "My slow morning, in one unbroken shot.",
      "One minute of rain. That's the post.",
      "The ritual that ends my day.",
      "Three stretches for people who have been sitting too long.",
      "Making one drink, properly.",
      "A page of what I'm reading, and where I read it.",
      "Tidying one shelf, with all the little sounds.",
      "Watching the light move across the room.",
    ],
  },
  creative: {
    tag: "creative",
    sound: "jazz or playful electronica, at about 100 beats a minute",
    lines: [
      "It started as a what-if. 🎨",
      "Made it up as I went.",
      "One odd idea, followed all the way.",
      "Rules were more of a suggestion. ✨",
      "Happy accidents included.",
    ],
    ideas: [
      "The part that nobody sees before the camera rolls.",
      "A whole story in three shots and no words.",
      "One ordinary object, used five wrong ways.",
      "Two things that shouldn't go together. Let's find out.",
      "A film trailer for the dullest part of my day.",
      "First comment picks the theme, second picks the tool.",
      "A clip that ends exactly where it begins.",
      "Finishing something I gave up on a year ago.",
    ],
  },
  focused: {
    tag: "progress",
    sound: "minimal techno or steady instrumentals, at about 110 beats a minute",
    lines: [
      "One thing at a time. 🎯",
      "Practice, adjust, repeat.",
      "The details took the longest.",
      "Head down, getting better.",
      "Small steps, every day.",
    ],
    ideas: [
      "Day one against day one hundred. Tell me which is which.",
      "Ten seconds to teach you the move that took me a month.",
      "One thing I wish I'd known when I started.",
      "An hour of practice in twenty seconds.",
      "The mistake I kept making, and the fix.",
      "Everything on my desk, and why it has earned its place.",
      "My goal for this week. Hold me to it.",
      "Reviewing my oldest clip, honestly.",
    ],
  },
};
