import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { typedName } from '../../../../../match/seat';
import { shortName, shownName } from '../../../../../presentation/names';
import { copyText } from '../../../../../ui/clipboard';
import { Dialog } from '../../../../../ui/Dialog';
import { useSharedLink } from '../../../../../ui/link-address';
import { WhoCanOpen } from '../../../../../ui/WhoCanOpen';
import { type SharedRound, writeRoundLink } from '../../../challenges/round-link';

export function SendDialog({ round, onClose }: { round: SharedRound; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const name = typedName(typed?.trim() ?? '') || round.name;
  const link = useSharedLink(`#${writeRoundLink({ ...round, name: shortName(name) })}`);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Dialog title={t`Challenge a friend`} onClose={onClose}>
      <p>{t`Whoever opens this link plays the same throws, against a paw with your name and your times.`}</p>
      <label className="field">
        <span>{t`Your name`}</span>
        <input
          type="text"
          dir="auto"
          value={typed ?? shownName(round.name)}
          onChange={({ target }) => {
            setTyped(target.value);
            setCopied(undefined);
          }}
        />
      </label>
      <input
        type="text"
        readOnly
        aria-label={t`The round's link`}
        value={link.href}
        onFocus={({ target }) => target.select()}
      />
      <button
        type="button"
        className="primary"
        data-autofocus
        onClick={() => copyText(link.href).then(setCopied)}
      >
        {copied ? t`Link copied` : t`Copy the link`}
      </button>
      {copied === false && (
        <p className="refusal">{t`The browser would not copy it. Select the link, and copy it yourself.`}</p>
      )}
      <WhoCanOpen link={link} />
    </Dialog>
  );
}
