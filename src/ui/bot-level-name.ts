import { t } from '@lingui/core/macro';

export function botLevelName(level: string): string {
  if (level === 'easy') return t`Bot, easy`;
  return level === 'hard' ? t`Bot, hard` : t`Bot, normal`;
}
