import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { translate } from '../i18n/translate';
import type { Finish } from '../match/finishes';

const NAMES: Record<Finish, MessageDescriptor> = {
  gloss: msg({ context: 'finish of dice', message: 'Gloss' }),
  matte: msg({ context: 'finish of dice', message: 'Matte' }),
  metal: msg({ context: 'finish of dice', message: 'Metal' }),
  marble: msg({ context: 'finish of dice', message: 'Marble' }),
  glow: msg({ context: 'finish of dice', message: 'Glow' }),
  resin: msg({ context: 'finish of dice', message: 'Resin' }),
  glitter: msg({ context: 'finish of dice', message: 'Glitter' }),
  bone: msg({ context: 'finish of dice', message: 'Bone' }),
  wood: msg({ context: 'finish of dice', message: 'Wood' }),
  pearl: msg({ context: 'finish of dice', message: 'Pearl' }),
  gingham: msg({ context: 'finish of dice', message: 'Gingham' }),
  rust: msg({ context: 'finish of dice', message: 'Rust' }),
  tabby: msg({ context: 'finish of dice', message: 'Tabby' }),
  foil: msg({ context: 'finish of dice', message: 'Foil' }),
  brick: msg({ context: 'finish of dice', message: 'Brick' }),
  ember: msg({ context: 'finish of dice', message: 'Ember' }),
  gilded: msg({ context: 'finish of dice', message: 'Gilded' }),
};

export function finishName(finish: Finish): string {
  return translate(NAMES[finish]);
}
