import type { RivalId } from '../../bots/rivals';

/** When a rival speaks: at the start, on a set for either side, when its habit costs it, and at the end. */
export type Moment = 'hello' | 'ownSet' | 'playersSet' | 'mishap' | 'won' | 'lost';

interface RivalText {
  animal: string;
  /** Its habit, and how to use that against it. */
  habit: string;
  lines: Record<Moment, string>;
}

export const RIVAL_TEXT: Record<RivalId, RivalText> = {
  pigeon: {
    animal: 'the pigeon',
    habit: 'Slow, and sleeps through every third throw. Take your time, and read your die.',
    lines: {
      hello: 'Is it morning? Oh. Dice.',
      ownSet: 'Did I do that?',
      playersSet: 'Must you? I was resting.',
      mishap: 'Zzz… crusts… zzz…',
      won: 'I won? Wake me for the next one.',
      lost: 'Lovely. Back to my ledge.',
    },
  },
  dog: {
    animal: 'the dog',
    habit:
      'DASHes every die without looking, and spills when the slot is taken. Make no mistakes of your own.',
    lines: {
      hello: 'Throw it! Throw it! Throw it!',
      ownSet: 'I fetched all six!',
      playersSet: 'Good human! Again!',
      mishap: 'Oops. Was that one taken?',
      won: 'Best day ever!',
      lost: 'I lost! Best day ever!',
    },
  },
  mouse: {
    animal: 'the mouse',
    habit: "Can't bear to DUMP anything, so you are seldom hurried. Be first when you both throw one number.",
    lines: {
      hello: 'People throw away the best things.',
      ownSet: 'Six more for the nest.',
      playersSet: 'I had a shelf ready for those.',
      mishap: 'I was keeping that!',
      won: 'Waste not, lose not.',
      lost: 'May I at least keep the box?',
    },
  },
  cat: {
    animal: 'the cat',
    habit:
      'With two slots free, she sits on a die that fits, and waits for you. DUMP or DASH quickly, and she is caught.',
    lines: {
      hello: 'After you. I insist.',
      ownSet: 'Good things come to cats who wait.',
      playersSet: 'I did not want those.',
      mishap: 'I was not waiting. I was sitting.',
      won: 'You may go now.',
      lost: 'I meant to do that.',
    },
  },
  crow: {
    animal: 'the crow',
    habit: 'Counts the pips one by one: quick on a 1, slow on a 6. The high slots are yours to take.',
    lines: {
      hello: 'Twenty each. I counted. Twice.',
      ownSet: 'One, two, three, four, five, mine.',
      playersSet: 'I demand a recount.',
      mishap: '…four, five… wait, I lost my place.',
      won: 'It all adds up.',
      lost: 'Nought. What an ugly number.',
    },
  },
  squirrel: {
    animal: 'the squirrel',
    habit: 'Starts like lightning, and is slower with every throw. Stay calm early, and win it late.',
    lines: {
      hello: 'Ready? Ready? I started already!',
      ownSet: 'Mine! Mine! Where do I bury them?',
      playersSet: 'No fair! I blinked!',
      mishap: 'Just… catching… my breath…',
      won: 'Done! What is next?',
      lost: 'I need… a little… lie down.',
    },
  },
  fox: {
    animal: 'the fox',
    habit:
      'DUMPs in a flash to bring the lid down on you, but is careful when she places. With one slot free, be ready.',
    lines: {
      hello: 'Mind your fingers. That lid is heavy.',
      ownSet: 'Thank you for laying the table.',
      playersSet: 'Clever. I shall remember that.',
      mishap: 'That was my trick!',
      won: 'Slammed, I believe, is the word.',
      lost: 'Outfoxed. Tell nobody.',
    },
  },
  raccoon: {
    animal: 'who lives here',
    habit:
      'Hardly ever slips, and gets quicker as the lid fills. Take slots while it is empty, and watch your die settle.',
    lines: {
      hello: 'I have watched every throw you ever made.',
      ownSet: 'My dumpster. My dice.',
      playersSet: 'Oh? Now I am awake.',
      mishap: 'You saw nothing.',
      won: 'Come back with quicker hands.',
      lost: 'The alley is yours. Shut the lid behind you.',
    },
  },
};
