import type { Mood } from "../../../../contract/moods.ts";
import { type Message, msg } from "../../../../contract/words.ts";

interface Voice {
  tags: Message;
  /** What music suits it, for when the catalogue has none. */
  sound: Message;
  /** Each can follow any sentence. */
  lines: Message[];
  /** Each also reads as the text of a post. */
  ideas: Message[];
}

export const VOICES: Record<Mood, Voice> = {
  happy: {
    tags: msg("#goodvibes"),
    sound: msg("To sound happy, look for bright pop or funk, at about 115 beats a minute."),
    lines: [
      msg("Still smiling about it. 😄"),
      msg("Best part of my day, by a mile."),
      msg("Filed under good things. ☀️"),
      msg("Had to share the joy."),
      msg("This is your sign to do the fun thing."),
    ],
    ideas: [
      msg("Three small things that went right today."),
      msg("The take that went wrong, because it's funnier than the one that didn't."),
      msg("Teaching a friend my favourite thing, in one minute."),
      msg("My victory dance, for a very small victory."),
      msg("Surprising someone who always shows up for me."),
      msg("The song that fixes any day, and what it does to me."),
      msg("Something I loved at ten years old, tried again today."),
      msg("Rating the best snacks within a five-minute walk."),
    ],
  },
  chill: {
    tags: msg("#chillvibes"),
    sound: msg("To sound chill, look for lo-fi or soft house, at about 85 beats a minute."),
    lines: [
      msg("No rush, no plan. 😌"),
      msg("Low effort, high reward."),
      msg("Just letting it happen."),
      msg("Easy does it. 🎧"),
      msg("Stay a while."),
    ],
    ideas: [
      msg("Thirty seconds of my evening, with no talking."),
      msg("My favourite corner, and why I always end up here."),
      msg("A walk with no destination. You pick the next turn."),
      msg("What I made with what was left in the house."),
      msg("Three tracks for doing nothing to."),
      msg("The view from my window while the kettle boils."),
      msg("My laziest skill, performed with great care."),
      msg("The long way home, in five shots."),
    ],
  },
  energetic: {
    tags: msg("#energy"),
    sound: msg(
      "To sound energetic, look for drum and bass or fast dance music, at 130 beats a minute or more.",
    ),
    lines: [
      msg("Full send. ⚡"),
      msg("Zero brakes today."),
      msg("Turn it up and try to sit still. 🔥"),
      msg("All in, every second."),
      msg("And I'm only warming up."),
    ],
    ideas: [
      msg("Calling out anyone who thinks they can do this better. Battle me."),
      msg("Sixty seconds on the clock. How far can I get?"),
      msg("One move, five places, cut on the beat."),
      msg("I'll do this again with whatever the top comment asks for."),
      msg("Faster every round, until I fail."),
      msg("From just awake to ready in ten jump cuts."),
      msg("Me against my own record from last month."),
      msg("A friend and I swap skills, with one try each."),
    ],
  },
  relaxed: {
    tags: msg("#slowliving"),
    sound: msg("To sound relaxed, look for acoustic guitar or ambient piano, at about 70 beats a minute."),
    lines: [
      msg("Breathe in, breathe out. 🌿"),
      msg("Taking the slow way."),
      msg("Nowhere else to be."),
      msg("A quiet one, for whoever needs it."),
      msg("Slow is a speed too. ☕"),
    ],
    ideas: [
      msg("My slow morning, in one unbroken shot."),
      msg("One minute of rain. That's the post."),
      msg("The ritual that ends my day."),
      msg("Three stretches for people who have been sitting too long."),
      msg("Making one drink, properly."),
      msg("A page of what I'm reading, and where I read it."),
      msg("Tidying one shelf, with all the little sounds."),
      msg("Watching the light move across the room."),
    ],
  },
  creative: {
    tags: msg("#creative"),
    sound: msg("To sound creative, look for jazz or playful electronica, at about 100 beats a minute."),
    lines: [
      msg("It started as a what-if. 🎨"),
      msg("Made it up as I went."),
      msg("One odd idea, followed all the way."),
      msg("Rules were more of a suggestion. ✨"),
      msg("Happy accidents included."),
    ],
    ideas: [
      msg("The part that nobody sees before the camera rolls."),
      msg("A whole story in three shots and no words."),
      msg("One ordinary object, used five wrong ways."),
      msg("Two things that shouldn't go together. Let's find out."),
      msg("A film trailer for the dullest part of my day."),
      msg("First comment picks the theme, second picks the tool."),
      msg("A clip that ends exactly where it begins."),
      msg("Finishing something I gave up on a year ago."),
    ],
  },
  focused: {
    tags: msg("#progress"),
    sound: msg(
      "To sound focused, look for minimal techno or steady instrumentals, at about 110 beats a minute.",
    ),
    lines: [
      msg("One thing at a time. 🎯"),
      msg("Practice, adjust, repeat."),
      msg("The details took the longest."),
      msg("Head down, getting better."),
      msg("Small steps, every day."),
    ],
    ideas: [
      msg("Day one against day one hundred. Tell me which is which."),
      msg("Ten seconds to teach you the move that took me a month."),
      msg("One thing I wish I'd known when I started."),
      msg("An hour of practice in twenty seconds."),
      msg("The mistake I kept making, and the fix."),
      msg("Everything on my desk, and why it has earned its place."),
      msg("My goal for this week. Hold me to it."),
      msg("Reviewing my oldest clip, honestly."),
    ],
  },
};
