import { openStoredValue } from '../../../storage/browser';
import type { StoredValue } from '../../../storage/stored-value';
import { PROGRESS, type Progress } from './progress';

export const progress: StoredValue<Progress> = openStoredValue(PROGRESS);
