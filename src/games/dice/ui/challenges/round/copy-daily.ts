import { t } from '@lingui/core/macro';
import { copyText } from '../../../../../ui/clipboard';
import { notify, notifyBriefly } from '../../../../../ui/Notices';
import type { Round } from '../../../challenges/progress';
import { dailyText } from './round-text';

export async function copyDaily(round: Round): Promise<void> {
  const text = dailyText(round);
  if (await copyText(text)) notifyBriefly('copy', t`Your result is copied. Paste it into a chat.`);
  else notify('copy', { text: t`The browser would not copy your result. It is: ${{ result: text }}` });
}
