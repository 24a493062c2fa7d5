// What people make here, and something to say about each.
import { type Message, msg } from "../../../../contract/words.ts";
import { rankByCues } from "../words.ts";

interface Craft {
  cues: Message;
  tags: Message;
  tip: Message;
  /** Each can follow any sentence about the craft. */
  lines: Message[];
  ideas: Message[];
}

const CRAFTS: Craft[] = [
  {
    cues: msg("dance, dancer, choreography, salsa, ballet, footwork, breakdance, shuffle, tango, disco"),
    tags: msg("#dance #choreography"),
    tip: msg("Keep your feet in frame, and start on the beat instead of walking into the shot."),
    lines: [
      msg("Eight counts, and I felt every one."),
      msg("The mirror has seen worse takes."),
      msg("Watch the feet."),
    ],
    ideas: [
      msg("One routine, three songs. Which one wins?"),
      msg("The same eight counts at half speed, so you can learn them."),
      msg("Freestyle to whatever shuffle plays next."),
    ],
  },
  {
    cues: msg("sing, singer, vocal, karaoke, harmony, song, choir"),
    tags: msg("#singing #vocals"),
    tip: msg("Open on the chorus, and record in a room with soft things in it."),
    lines: [
      msg("Stay for the last note."),
      msg("Sound on for this one."),
      msg("My neighbours know it by heart now."),
    ],
    ideas: [
      msg("One chorus in the stairwell, the car and the shower. Pick my studio."),
      msg("Building a harmony, one voice at a time."),
      msg("The saddest song I know, sung as if it were good news."),
    ],
  },
  {
    cues: msg("guitar, piano, drum, beat, bass, jazz, rap, riff, music, violin, synth, lofi"),
    tags: msg("#music #musician"),
    tip: msg("Show your hands, and play the hook in the first two seconds."),
    lines: [
      msg("Headphones on for this one."),
      msg("It has been stuck in my head, and now it's your turn."),
      msg("Wait for the change."),
    ],
    ideas: [
      msg("A beat made only from things in my kitchen."),
      msg("One riff in five genres."),
      msg("Give me three notes and I'll make a tune of them."),
    ],
  },
  {
    cues: msg("bake, bread, loaf, sourdough, cake, cookie, pastry, oven, croissant, dough"),
    tags: msg("#baking #homemade"),
    tip: msg("Show the cut or the crumb first, then go back to how it began."),
    lines: [
      msg("I wish you could smell this."),
      msg("Flour everywhere, no regrets."),
      msg("Waiting for it to cool was the hard part."),
    ],
    ideas: [
      msg("The whole rise in ten seconds."),
      msg("One dough, three bakes."),
      msg("The first slice, with the sound up."),
    ],
  },
  {
    cues: msg(
      "cook, recipe, chef, pasta, dinner, lunch, breakfast, bbq, barbecue, grill, food, kitchen, taco, ramen, pizza",
    ),
    tags: msg("#cooking #food"),
    tip: msg("Lead with the finished plate, and keep the sound of the pan."),
    lines: [
      msg("There were no leftovers."),
      msg("Measured with the heart."),
      msg("Seconds are not optional."),
    ],
    ideas: [
      msg("Dinner from the last five things in the fridge."),
      msg("A family recipe, judged by the person who taught me."),
      msg("The cheap version against the fancy one, tasted blind."),
    ],
  },
  {
    cues: msg("skate, skateboard, kickflip, ollie, bmx, parkour, surf, snowboard"),
    tags: msg("#tricks #practice"),
    tip: msg("Film low and close, and keep one fall in so that the landing means something."),
    lines: [
      msg("The ground and I have finally made peace."),
      msg("Ask my shins how many tries it took."),
      msg("Rolling away never gets old."),
    ],
    ideas: [
      msg("Every attempt until I land it, with a counter."),
      msg("One spot, five tricks."),
      msg("My best trick from three angles, the last in slow motion."),
    ],
  },
  {
    cues: msg(
      "gym, workout, run, fitness, football, soccer, basketball, yoga, climb, athlete, marathon, sport",
    ),
    tags: msg("#fitness #training"),
    tip: msg("Put the number on screen, whether reps, time or weight, so people know what they are seeing."),
    lines: [
      msg("Tomorrow's legs can complain tomorrow."),
      msg("Showing up was the hard part."),
      msg("A little better than last week."),
    ],
    ideas: [
      msg("One minute, as many as I can. Beat my number."),
      msg("The drill that fixed my form."),
      msg("I try a friend's warm-up, and it's my whole workout."),
    ],
  },
  {
    cues: msg("game, gamer, speedrun, boss, clutch, console, esports"),
    tags: msg("#gaming #highlights"),
    tip: msg("Start five seconds before the big moment, and keep your reaction in."),
    lines: [
      msg("Calculated. Mostly."),
      msg("My hands are still shaking."),
      msg("Clip it, or it didn't happen."),
    ],
    ideas: [
      msg("Winning with the worst gear in the game."),
      msg("My best play, explained one decision at a time."),
      msg("The first level, with the controller upside down."),
    ],
  },
  {
    cues: msg("comedy, joke, prank, funny, sketch, skit, standup, impression"),
    tags: msg("#comedy #funny"),
    tip: msg("Cut everything before the set-up, and end on the laugh."),
    lines: [
      msg("I kept a straight face for nearly all of it."),
      msg("Based on a true story, sadly."),
      msg("No dignity was spared."),
    ],
    ideas: [
      msg("My morning, narrated as a nature documentary."),
      msg("Both sides of an argument I had in my head."),
      msg("An honest advert for something I own."),
    ],
  },
  {
    cues: msg("fashion, outfit, thrift, makeup, dress, jacket, sneakers, hair"),
    tags: msg("#fashion #style"),
    tip: msg("Stand by a window, and show the whole look before the details."),
    lines: [
      msg("Dressed for the day I wanted."),
      msg("The details are the point."),
      msg("Yes, I walked past that window twice."),
    ],
    ideas: [
      msg("One jacket, three occasions."),
      msg("A whole look from the back of the wardrobe."),
      msg("Recreating an outfit from an old family photo."),
    ],
  },
  {
    cues: msg("art, draw, paint, pottery, illustration, craft, knit, crochet, watercolor, photography"),
    tags: msg("#art #process"),
    tip: msg("Flash the finished piece, then show the process from above."),
    lines: [
      msg("It looked wrong right up until it didn't."),
      msg("Knowing when to stop was the hard part."),
      msg("Made by hand, mistakes included."),
    ],
    ideas: [
      msg("The same subject in ten seconds, one minute and ten minutes."),
      msg("Remaking something I made as a child."),
      msg("Three colors, picked with my eyes shut."),
    ],
  },
  {
    cues: msg("magic, magician, card trick, illusion, sleight"),
    tags: msg("#magic #sleightofhand"),
    tip: msg("Use one unbroken shot, because any cut looks like the method."),
    lines: [
      msg("Watch it twice. It won't help."),
      msg("Keep your eye on the left hand."),
      msg("Nothing up my sleeve."),
    ],
    ideas: [
      msg("One trick, three times, slower each time."),
      msg("Magic with whatever a friend hands me."),
      msg("Only the reactions, and never the trick."),
    ],
  },
  {
    cues: msg("dog, puppy, cat, kitten, pet, rabbit, parrot"),
    tags: msg("#pets #animals"),
    tip: msg("Get down to their eye level, and start filming before they notice."),
    lines: [
      msg("I just work here."),
      msg("Paid entirely in treats."),
      msg("The real head of the household."),
    ],
    ideas: [
      msg("A day in my pet's life, in their own words."),
      msg("Two treats, one choice. Place your guesses."),
      msg("Teaching one new trick in a week."),
    ],
  },
  {
    cues: msg("travel, hike, beach, sunset, sunrise, mountain, trip, camping, garden, ocean"),
    tags: msg("#outdoors #views"),
    tip: msg("Hold each shot still for three seconds, and leave the real sound in."),
    lines: [msg("The camera gets about half of it."), msg("Worth every step."), msg("I nearly stayed.")],
    ideas: [
      msg("The same view at dawn, noon and dusk."),
      msg("My town, as if I were a tourist."),
      msg("One second from every hour of the trip."),
    ],
  },
  {
    cues: msg("code, robot, tech, gadget, laptop, science, arduino"),
    tags: msg("#tech #build"),
    tip: msg("Show it working first, and explain it after."),
    lines: [
      msg("It works, and I nearly know why."),
      msg("Version one of many."),
      msg("Only slightly over-engineered."),
    ],
    ideas: [
      msg("A week's work to automate a ten-second chore."),
      msg("What's inside something I use every day."),
      msg("My project explained in thirty seconds, with no jargon."),
    ],
  },
];

export const findCraft = (text: string): Craft | undefined => rankByCues(CRAFTS, text)[0];
