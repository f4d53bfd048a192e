/** What each command does to the world. */
import { flingAtAim, flingByFlick, grab, letGo, setAim, toss } from './hand-commands';
import type { Command } from './protocol';
import { loadRecords } from './records';
import type { Sandbox } from './sandbox';

/** A player who takes the lid or the dumpster, or sends the bucket away, plays the rest of an avalanche by hand. */
const TAKES_OVER: readonly Command['type'][] = [
  'hold-lid',
  'swing-lid',
  'hold-dumpster',
  'tip',
  'remove-bucket',
];

export function runCommand(sandbox: Sandbox, command: Command): void {
  const { hand, dumpster, bucket, judge, tins } = sandbox;
  const onlyPoints = command.type === 'aim' || (command.type === 'move-hand' && hand.count === 0);
  if (!onlyPoints) sandbox.atRest = false;
  if (TAKES_OVER.includes(command.type)) sandbox.avalanche.stop();
  switch (command.type) {
    case 'throw': {
      const isOpen = !dumpster.lid.isShut && !dumpster.isTipped && dumpster.tipAngle < 0.25;
      judge.spoil();
      sandbox.thrower.add(sandbox.admit(command.count), isOpen ? command.arena : 'alley', command.entryZ);
      break;
    }
    case 'clear':
      sandbox.clear();
      break;
    case 'offer':
      sandbox.offerDice();
      break;
    case 'avalanche':
      sandbox.startAvalanche();
      break;
    case 'stack-tins':
      hand.open();
      judge.reset();
      tins.restack();
      break;
    case 'load':
      loadRecords(sandbox, command.records);
      break;
    case 'move-hand':
      hand.moveTo(command.ray);
      break;
    case 'grab':
      grab(sandbox, command.id, command.scoop);
      break;
    case 'fling':
      flingByFlick(sandbox, command.velocity);
      break;
    case 'aim':
      setAim(sandbox, command.at);
      break;
    case 'fling-at-aim':
      flingAtAim(sandbox);
      break;
    case 'toss':
      toss(sandbox);
      break;
    case 'set-down':
      judge.setDown(letGo(sandbox)[0]);
      hand.setDown();
      break;
    case 'put-back':
      hand.putBack();
      break;
    case 'rattle':
      hand.rattle();
      break;
    case 'hold-lid':
      if (command.angle !== null) takeLid(sandbox);
      else if (!dumpster.lid.isDown) sandbox.dismissBucket();
      dumpster.lid.hold(command.angle);
      break;
    case 'swing-lid':
      takeLid(sandbox);
      if (dumpster.isTipped) dumpster.tipOver(false);
      dumpster.lid.swing(command.shut);
      break;
    case 'hold-dumpster':
      if ((command.grip?.tip ?? 0) > 0.1) sandbox.dismissBucket();
      dumpster.hold(command.grip);
      break;
    case 'tip':
      sandbox.dismissBucket();
      dumpster.tipOver(command.over);
      break;
    case 'shake':
      dumpster.shake();
      break;
    case 'bring-bucket':
      if (bucket.count === null && sandbox.avalanche.phase === null) sandbox.bucketWanted = command.count;
      break;
    case 'move-bucket':
      bucket.moveTo(command.to.x, command.to.z);
      break;
    case 'tilt-bucket':
      bucket.tiltTo(command.tilt);
      break;
    case 'remove-bucket':
      sandbox.dismissBucket();
  }
}

/** The lid would swing through the bucket, so that goes first. */
function takeLid(sandbox: Sandbox): void {
  sandbox.dismissBucket();
  sandbox.judge.lidTaken();
}
