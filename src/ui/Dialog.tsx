import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useLanguage } from '../i18n/use-language';
import { Icon } from './Icon';
import { hostNotices } from './Notices';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Goes in the head, after the title. */
  beside?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. The browser keeps the focus inside it. */
export function Dialog({ title, onClose, wide, beside, footer, children }: DialogProps): ReactNode {
  useLanguage();
  const dialog = useRef<HTMLDialogElement>(null);
  const notices = useRef<HTMLDivElement>(null);
  const heading = useId();
  useEffect(() => (notices.current ? hostNotices(notices.current) : undefined), []);
  useEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        {beside}
        <button type="button" className="round" aria-label={t`Close`} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div ref={notices} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div className="dialog-foot">{footer}</div>}
    </dialog>
  );
}
