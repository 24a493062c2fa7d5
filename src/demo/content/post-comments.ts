import type { CastName } from "./cast.ts";
import type { PostName } from "./posts.ts";

/** A comment, and perhaps the answer that the post's author gave. */
export type Exchange = [author: CastName, content: string, likes: number, answer?: string];

// biome-ignore format: one post per line reads as a table
export const POST_COMMENTS: Partial<Record<PostName, Exchange[]>> = {
  biscuit: [["theo", "Better balance than me, honestly", 31, "He is taking students. Payment in cheese."], ["ivy", "The little ear flap at the end!", 48], ["nia", "Enter him in the athlete arena!", 64, "He wants to see the prize first."]],
  salsa: [["theo", "Noted. Stretching as we speak.", 40, "Stretch faster."], ["zuri", "That last spin should be illegal", 22], ["val", "Watched it five times and I still can't find the cut.", 9, "There isn't one!"]],
  doughnuts: [["raj", "I am asking about the other eleven.", 17, "No comment."], ["elena", "That glaze is a mirror.", 6]],
  lateSet: [["finn", "Send me the chords, I hear a guitar part.", 8, "On their way."]],
  ducks: [["leo", "I have never been prouder of anyone.", 35], ["milo", "Put number 300 in the sugar.", 19, "Where do you think 1 to 12 were?"]],
  palette: [["maya", "The bird is my favourite part.", 14], ["nia", "Which three colours?", 5, "Magenta, yellow and one very tired blue."]],
  guitar: [["bot", "Your timing drifted by 11 milliseconds.", 27, "It's called feel."], ["otis", "Second verse, please.", 7]],
  footwork: [["maya", "Day 12? That's day 40 footwork.", 12, "Framing this."], ["theo", "Come on Tuesday, we'll fix the arms.", 4]],
  drumsticks: [["dre", "Respect. Still beating you.", 21, "Bring a napkin for the tears."]],
  party: [["zuri", "I fetched at least 90. That's a whole pizza.", 0]],
  disco: [["maya", "Fine. It's a good point.", 16]],
};
