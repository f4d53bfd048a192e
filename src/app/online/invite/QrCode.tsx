import { t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';

export function QrCode({ link }: { link: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3, boostEcc: true });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [link]);
  return (
    <svg role="img" aria-label={t`QR code for this room`} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
