import type { Refusal, Seat } from '../../match/rules';
import type { DinoMove, DinoRulesTypes, RuleRefusal } from './rules/types';

/** The driver's reasons for refusing an input before the rules see it. */
type InputRefusal = Refusal<{ code: 'bot-has-seat' | 'player-dealt' | 'not-your-seat' }>;

export interface DinoTypes extends Omit<DinoRulesTypes, 'refusal'> {
  refusal: RuleRefusal | InputRefusal;
  input: { type: 'move'; seat: Seat; move: DinoMove };
  message: { type: 'move'; move: DinoMove };
  cue: never;
  clip: never;
}
