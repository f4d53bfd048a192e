import { t } from '@lingui/core/macro';
import type { Refusal } from '../../../match/rules';

/** What a player is told. The rules' other refusals are met only in a record file. */
export function refusalText({ code }: Refusal): string {
  return code === 'not-your-throw' ? t`It is not your throw.` : t`That can't be done now.`;
}
