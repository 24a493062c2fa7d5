import type { ChallengeTerms } from "../../contract/api/challenges.ts";
import type { ClipName } from "./clips.ts";

export interface SampleChallenge extends ChallengeTerms {
  clip: ClipName;
  prize: number;
  startsInHours?: number;
  /** This clip's owner waits in the challenge, so that whoever joins is paired at once. */
  waiting?: ClipName;
}

// biome-ignore format: two lines for each challenge
export const CHALLENGES: SampleChallenge[] = [
  { title: "Cartwheel Relay", description: "Link as many clean cartwheels as you can in one take.",
    type: "athletic", difficulty: "advanced", timeLimit: "3 days", arena: "athlete", clip: "cartwheel", prize: 7500, featured: true },
  { title: "Beat the Bot", description: "Take the bot's loop and make it sound human.",
    type: "remix", difficulty: "expert", timeLimit: "5 days", arena: "beatbot", clip: "robot", prize: 7500, featured: true },
  { title: "15-Minute Ramen", description: "Broth, noodles and toppings before the timer rings.",
    type: "speed", difficulty: "expert", timeLimit: "1 hour", arena: "speedcooking", clip: "ramen", prize: 6000, featured: true },
  { title: "Stop the Scroll", description: "Hook us in three seconds and keep us for sixty.",
    type: "creative", difficulty: "advanced", timeLimit: "1 week", arena: "viral", clip: "rocket", prize: 5000 },
  { title: "Open Floor", description: "Bring your best eight counts and face whoever is waiting.",
    type: "battle", difficulty: "advanced", timeLimit: "ongoing", arena: "dance", clip: "disco", prize: 2500, waiting: "disco" },
  { title: "Teach One Trick", description: "Fool us first, then show us how it's done.",
    type: "tutorial", difficulty: "advanced", timeLimit: "2 weeks", arena: "magician", clip: "topHat", prize: 3000 },
  { title: "Two-Part Harmony", description: "Find a friend and share one microphone.",
    type: "collab", difficulty: "expert", timeLimit: "1 week", arena: "singing", clip: "highNote", prize: 4000 },
  { title: "Best side dish", description: "Slaw, beans or corn: upstage the main course.",
    type: "creative", difficulty: "advanced", timeLimit: "1 hour", arena: "barbeque", clip: "drumsticks", prize: 3500, startsInHours: 2 },
  { title: "Taste of the Season", description: "Bake with whatever is best where you live right now.",
    type: "seasonal", difficulty: "expert", timeLimit: "3 days", arena: "baking", clip: "shortcake", prize: 4000, startsInHours: 1 },
];
