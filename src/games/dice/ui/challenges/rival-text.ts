import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { RivalId } from '../../bots/rivals';

/** When a rival speaks: at the start, on a set for either side, when its habit costs it, and at the end. */
export type Moment = 'hello' | 'ownSet' | 'playersSet' | 'mishap' | 'won' | 'lost';

interface RivalText {
  animal: MessageDescriptor;
  /** Its habit, and how to use that against it. */
  habit: MessageDescriptor;
  lines: Record<Moment, MessageDescriptor>;
}

export const RIVAL_TEXT: Record<RivalId, RivalText> = {
  pigeon: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the pigeon` }),
    habit: msg({
      comment: 'How the pigeon plays, and how to beat it',
      message: `Slow, and sleeps through every third throw. Take your time, and read your die.`,
    }),
    lines: {
      hello: msg({ comment: 'The sleepy pigeon greets you.', message: `Is it morning? Oh. Dice.` }),
      ownSet: msg({ comment: 'The sleepy pigeon has won six dice.', message: `Did I do that?` }),
      playersSet: msg({
        comment: 'The sleepy pigeon sees you win six dice.',
        message: `Must you? I was resting.`,
      }),
      mishap: msg({ comment: 'The sleepy pigeon has slipped up.', message: `Zzz… crusts… zzz…` }),
      won: msg({
        comment: 'The sleepy pigeon has won the match.',
        message: `I won? Wake me for the next one.`,
      }),
      lost: msg({ comment: 'The sleepy pigeon has lost the match.', message: `Lovely. Back to my ledge.` }),
    },
  },
  dog: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the dog` }),
    habit: msg({
      comment: 'How the dog plays, and how to beat it',
      message: `DASHes every die without looking, and spills when the slot is taken. Make no mistakes of your own.`,
    }),
    lines: {
      hello: msg({ comment: 'The eager dog greets you.', message: `Throw it! Throw it! Throw it!` }),
      ownSet: msg({ comment: 'The eager dog has won six dice.', message: `I fetched all six!` }),
      playersSet: msg({ comment: 'The eager dog sees you win six dice.', message: `Good human! Again!` }),
      mishap: msg({ comment: 'The eager dog has slipped up.', message: `Oops. Was that one taken?` }),
      won: msg({ comment: 'The eager dog has won the match.', message: `Best day ever!` }),
      lost: msg({ comment: 'The eager dog has lost the match.', message: `I lost! Best day ever!` }),
    },
  },
  mouse: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the mouse` }),
    habit: msg({
      comment: 'How the mouse plays, and how to beat it',
      message: `Can't bear to DUMP anything, so you are seldom hurried. Be first when you both throw one number.`,
    }),
    lines: {
      hello: msg({
        comment: 'The hoarding mouse greets you.',
        message: `People throw away the best things.`,
      }),
      ownSet: msg({ comment: 'The hoarding mouse has won six dice.', message: `Six more for the nest.` }),
      playersSet: msg({
        comment: 'The hoarding mouse sees you win six dice.',
        message: `I had a shelf ready for those.`,
      }),
      mishap: msg({ comment: 'The hoarding mouse has slipped up.', message: `I was keeping that!` }),
      won: msg({
        comment: 'The hoarding mouse has won the match. A play on the proverb: waste not, want not.',
        message: `Waste not, lose not.`,
      }),
      lost: msg({
        comment: 'The hoarding mouse has lost the match.',
        message: `May I at least keep the box?`,
      }),
    },
  },
  cat: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the cat` }),
    habit: msg({
      comment: 'How the cat plays, and how to beat it',
      message: `With two slots free, she sits on a die that fits, and waits for you. DUMP or DASH quickly, and she is caught.`,
    }),
    lines: {
      hello: msg({ comment: 'The haughty cat (she) greets you.', message: `After you. I insist.` }),
      ownSet: msg({
        comment: 'The haughty cat (she) has won six dice. A play on a proverb.',
        message: `Good things come to cats who wait.`,
      }),
      playersSet: msg({
        comment: 'The haughty cat (she) sees you win six dice.',
        message: `I did not want those.`,
      }),
      mishap: msg({
        comment: 'The haughty cat (she) has slipped up.',
        message: `I was not waiting. I was sitting.`,
      }),
      won: msg({ comment: 'The haughty cat (she) has won the match.', message: `You may go now.` }),
      lost: msg({ comment: 'The haughty cat (she) has lost the match.', message: `I meant to do that.` }),
    },
  },
  crow: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the crow` }),
    habit: msg({
      comment: 'How the crow plays, and how to beat it',
      message: `Counts the pips one by one: quick on a 1, slow on a 6. The high slots are yours to take.`,
    }),
    lines: {
      hello: msg({
        comment: 'The counting crow greets you. Twenty dice.',
        message: `Twenty each. I counted. Twice.`,
      }),
      ownSet: msg({
        comment: 'The counting crow has won six dice.',
        message: `One, two, three, four, five, mine.`,
      }),
      playersSet: msg({
        comment: 'The counting crow sees you win six dice.',
        message: `I demand a recount.`,
      }),
      mishap: msg({
        comment: 'The counting crow has slipped up.',
        message: `…four, five… wait, I lost my place.`,
      }),
      won: msg({
        comment: 'The counting crow has won the match. A pun on counting.',
        message: `It all adds up.`,
      }),
      lost: msg({
        comment: 'The counting crow has lost the match.',
        message: `Nought. What an ugly number.`,
      }),
    },
  },
  squirrel: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the squirrel` }),
    habit: msg({
      comment: 'How the squirrel plays, and how to beat it',
      message: `Starts like lightning, and is slower with every throw. Stay calm early, and win it late.`,
    }),
    lines: {
      hello: msg({ comment: 'The hasty squirrel greets you.', message: `Ready? Ready? I started already!` }),
      ownSet: msg({
        comment: 'The hasty squirrel has won six dice.',
        message: `Mine! Mine! Where do I bury them?`,
      }),
      playersSet: msg({
        comment: 'The hasty squirrel sees you win six dice.',
        message: `No fair! I blinked!`,
      }),
      mishap: msg({ comment: 'The hasty squirrel has slipped up.', message: `Just… catching… my breath…` }),
      won: msg({ comment: 'The hasty squirrel has won the match.', message: `Done! What is next?` }),
      lost: msg({
        comment: 'The hasty squirrel has lost the match.',
        message: `I need… a little… lie down.`,
      }),
    },
  },
  fox: {
    animal: msg({ comment: 'Follows the rival’s name', message: `the fox` }),
    habit: msg({
      comment: 'How the fox plays, and how to beat it',
      message: `DUMPs in a flash to bring the lid down on you, but is careful when she places. With one slot free, be ready.`,
    }),
    lines: {
      hello: msg({
        comment: 'The sly fox (she) greets you.',
        message: `Mind your fingers. That lid is heavy.`,
      }),
      ownSet: msg({
        comment: 'The sly fox (she) has won six dice.',
        message: `Thank you for laying the table.`,
      }),
      playersSet: msg({
        comment: 'The sly fox (she) sees you win six dice.',
        message: `Clever. I shall remember that.`,
      }),
      mishap: msg({ comment: 'The sly fox (she) has slipped up.', message: `That was my trick!` }),
      won: msg({
        comment: 'The sly fox (she) has won the match. A pun on slamming the lid.',
        message: `Slammed, I believe, is the word.`,
      }),
      lost: msg({
        comment: 'The sly fox (she) has lost the match. A pun: outwitted.',
        message: `Outfoxed. Tell nobody.`,
      }),
    },
  },
  raccoon: {
    animal: msg({ comment: 'Follows the rival’s name', message: `who lives here` }),
    habit: msg({
      comment: 'How the raccoon plays, and how to beat it',
      message: `Hardly ever slips, and gets quicker as the lid fills. Take slots while it is empty, and watch your die settle.`,
    }),
    lines: {
      hello: msg({
        comment: 'The raccoon, boss of the alley, greets you.',
        message: `I have watched every throw you ever made.`,
      }),
      ownSet: msg({
        comment: 'The raccoon, boss of the alley, has won six dice.',
        message: `My dumpster. My dice.`,
      }),
      playersSet: msg({
        comment: 'The raccoon, boss of the alley, sees you win six dice.',
        message: `Oh? Now I am awake.`,
      }),
      mishap: msg({
        comment: 'The raccoon, boss of the alley, has slipped up.',
        message: `You saw nothing.`,
      }),
      won: msg({
        comment: 'The raccoon, boss of the alley, has won the match.',
        message: `Come back with quicker hands.`,
      }),
      lost: msg({
        comment: 'The raccoon, boss of the alley, has lost the match.',
        message: `The alley is yours. Shut the lid behind you.`,
      }),
    },
  },
};
