// What people make here, and something to say about each.
import { rankByCues } from "../words.ts";

interface Craft {
  cues: string;
  tags: string[];
  tip: string;
  /** Each can follow any sentence about the craft. */
  lines: string[];
  ideas: string[];
}

const CRAFTS: Craft[] = [
  {
    cues: "dance, dancer, choreography, salsa, ballet, footwork, breakdance, shuffle, tango, disco",
    tags: ["dance", "choreography"],
    tip: "Keep your feet in frame, and start on the beat instead of walking into the shot.",
    lines: ["Eight counts, and I felt every one.", "The mirror has seen worse takes.", "Watch the feet."],
    ideas: [
      "One routine, three songs. Which one wins?",
      "The same eight counts at half speed, so you can learn them.",
      "Freestyle to whatever shuffle plays next.",
    ],
  },
  {
    cues: "sing, singer, vocal, karaoke, harmony, song, choir",
    tags: ["singing", "vocals"],
    tip: "Open on the chorus, and record in a room with soft things in it.",
    lines: ["Stay for the last note.", "Sound on for this one.", "My neighbours know it by heart now."],
    ideas: [
      "One chorus in the stairwell, the car and the shower. Pick my studio.",
      "Building a harmony, one voice at a time.",
      "The saddest song I know, sung as if it were good news.",
    ],
  },
  {
    cues: "guitar, piano, drum, beat, bass, jazz, rap, riff, music, violin, synth, lofi",
    tags: ["music", "musician"],
    tip: "Show your hands, and play the hook in the first two seconds.",
    lines: [
      "Headphones on for this one.",
      "It has been stuck in my head, and now it's your turn.",
      "Wait for the change.",
    ],
    ideas: [
      "A beat made only from things in my kitchen.",
      "One riff in five genres.",
      "Give me three notes and I'll make a tune of them.",
    ],
  },
  {
    cues: "bake, bread, loaf, sourdough, cake, cookie, pastry, oven, croissant, dough",
    tags: ["baking", "homemade"],
    tip: "Show the cut or the crumb first, then go back to how it began.",
    lines: [
      "I wish you could smell this.",
      "Flour everywhere, no regrets.",
      "Waiting for it to cool was the hard part.",
    ],
    ideas: [
      "The whole rise in ten seconds.",
      "One dough, three bakes.",
      "The first slice, with the sound up.",
    ],
  },
  {
    cues: "cook, recipe, chef, pasta, dinner, lunch, breakfast, bbq, barbecue, grill, food, kitchen, taco, ramen, pizza",
    tags: ["cooking", "food"],
    tip: "Lead with the finished plate, and keep the sound of the pan.",
    lines: ["There were no leftovers.", "Measured with the heart.", "Seconds are not optional."],
    ideas: [
      "Dinner from the last five things in the fridge.",
      "A family recipe, judged by the person who taught me.",
      "The cheap version against the fancy one, tasted blind.",
    ],
  },
  {
    cues: "skate, skateboard, kickflip, ollie, bmx, parkour, surf, snowboard",
    tags: ["tricks", "practice"],
    tip: "Film low and close, and keep one fall in so that the landing means something.",
    lines: [
      "The ground and I have finally made peace.",
      "Ask my shins how many tries it took.",
      "Rolling away never gets old.",
    ],
    ideas: [
      "Every attempt until I land it, with a counter.",
      "One spot, five tricks.",
      "My best trick from three angles, the last in slow motion.",
    ],
  },
  {
    cues: "gym, workout, run, fitness, football, soccer, basketball, yoga, climb, athlete, marathon, sport",
    tags: ["fitness", "training"],
    tip: "Put the number on screen, whether reps, time or weight, so people know what they are seeing.",
    lines: [
      "Tomorrow's legs can complain tomorrow.",
      "Showing up was the hard part.",
      "A little better than last week.",
    ],
    ideas: [
      "One minute, as many as I can. Beat my number.",
      "The drill that fixed my form.",
      "I try a friend's warm-up, and it's my whole workout.",
    ],
  },
  {
    cues: "game, gamer, speedrun, boss, clutch, console, esports",
    tags: ["gaming", "highlights"],
    tip: "Start five seconds before the big moment, and keep your reaction in.",
    lines: ["Calculated. Mostly.", "My hands are still shaking.", "Clip it, or it didn't happen."],
    ideas: [
      "Winning with the worst gear in the game.",
      "My best play, explained one decision at a time.",
      "The first level, with the controller upside down.",
    ],
  },
  {
    cues: "comedy, joke, prank, funny, sketch, skit, standup, impression",
    tags: ["comedy", "funny"],
    tip: "Cut everything before the set-up, and end on the laugh.",
    lines: [
      "I kept a straight face for nearly all of it.",
      "Based on a true story, sadly.",
      "No dignity was spared.",
    ],
    ideas: [
      "My morning, narrated as a nature documentary.",
      "Both sides of an argument I had in my head.",
      "An honest advert for something I own.",
    ],
  },
  {
    cues: "fashion, outfit, thrift, makeup, dress, jacket, sneakers, hair",
    tags: ["fashion", "style"],
    tip: "Stand by a window, and show the whole look before the details.",
    lines: [
      "Dressed for the day I wanted.",
      "The details are the point.",
      "Yes, I walked past that window twice.",
    ],
    ideas: [
      "One jacket, three occasions.",
      "A whole look from the back of the wardrobe.",
      "Recreating an outfit from an old family photo.",
    ],
  },
  {
    cues: "art, draw, paint, pottery, illustration, craft, knit, crochet, watercolor, photography",
    tags: ["art", "process"],
    tip: "Flash the finished piece, then show the process from above.",
    lines: [
      "It looked wrong right up until it didn't.",
      "Knowing when to stop was the hard part.",
      "Made by hand, mistakes included.",
    ],
    ideas: [
      "The same subject in ten seconds, one minute and ten minutes.",
      "Remaking something I made as a child.",
      "Three colors, picked with my eyes shut.",
    ],
  },
  {
    cues: "magic, magician, card trick, illusion, sleight",
    tags: ["magic", "sleightofhand"],
    tip: "Use one unbroken shot, because any cut looks like the method.",
    lines: ["Watch it twice. It won't help.", "Keep your eye on the left hand.", "Nothing up my sleeve."],
    ideas: [
      "One trick, three times, slower each time.",
      "Magic with whatever a friend hands me.",
      "Only the reactions, and never the trick.",
    ],
  },
  {
    cues: "dog, puppy, cat, kitten, pet, rabbit, parrot",
    tags: ["pets", "animals"],
    tip: "Get down to their eye level, and start filming before they notice.",
    lines: ["I just work here.", "Paid entirely in treats.", "The real head of the household."],
    ideas: [
      "A day in my pet's life, in their own words.",
      "Two treats, one choice. Place your guesses.",
      "Teaching one new trick in a week.",
    ],
  },
  {
    cues: "travel, hike, beach, sunset, sunrise, mountain, trip, camping, garden, ocean",
    tags: ["outdoors", "views"],
    tip: "Hold each shot still for three seconds, and leave the real sound in.",
    lines: ["The camera gets about half of it.", "Worth every step.", "I nearly stayed."],
    ideas: [
      "The same view at dawn, noon and dusk.",
      "My town, as if I were a tourist.",
      "One second from every hour of the trip.",
    ],
  },
  {
    cues: "code, robot, tech, gadget, laptop, science, arduino",
    tags: ["tech", "build"],
    tip: "Show it working first, and explain it after.",
    lines: ["It works, and I nearly know why.", "Version one of many.", "Only slightly over-engineered."],
    ideas: [
      "A week's work to automate a ten-second chore.",
      "What's inside something I use every day.",
      "My project explained in thirty seconds, with no jargon.",
    ],
  },
];

export const findCraft = (text: string): Craft | undefined => rankByCues(CRAFTS, text)[0];
