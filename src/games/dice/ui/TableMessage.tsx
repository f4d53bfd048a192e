import type { ReactNode } from 'react';
import { SeatBadge } from '../../../ui/PlayerName';
import type { Message } from '../model/messages';
import type { DicePresenter } from '../presenter/dice-presenter';

interface TableMessageProps {
  presenter: DicePresenter;
  message: Message | null;
  /** What an instruction says. */
  children?: ReactNode;
}

/** The one message on screen. It is written on the lid, under the slots, where the eye already is. */
export function TableMessage({ presenter, message, children }: TableMessageProps): ReactNode {
  return (
    <div className="message-place">
      {message && (
        <div key={message.kind} className={`table-message ${message.kind}`}>
          {message.title && <strong className="headline">{message.title}</strong>}
          {message.lines.map(({ text, tone, seat }) => (
            <p key={seat ?? 'all'} className={tone}>
              {seat !== undefined && <SeatBadge {...presenter.session.setup.seats[seat]} />} {text}
            </p>
          ))}
          {message.kind === 'instruction' && children}
        </div>
      )}
    </div>
  );
}
