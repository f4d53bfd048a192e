import { type ReactNode, useRef } from 'react';

interface FileButtonProps {
  disabled?: boolean;
  onFile(file: File): Promise<void>;
  children: ReactNode;
}

/** A button that asks for a file. */
export function FileButton({ disabled, onFile, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file) await onFile(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
