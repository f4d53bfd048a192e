/** What handling a message can lead to. */
import type { Refusal } from '../../match/rules';
import type { RefusalReason } from '../../net/reasons';

export type MessageResult = { ok: true } | Refusal<RefusalReason>;

export const OK = { ok: true } as const;
