import { type ReactNode, useLayoutEffect, useRef } from 'react';
import './styles/fit-text.css';

const SMALLEST_PERCENT = 50;
const STEP_PERCENT = 5;

interface FitTextProps {
  children: string;
  /** Whether the parent's height is fixed too, so that the lines must fit in it. */
  fitsHeight?: boolean;
}

/** Text in a box whose width doesn't depend on it. It wraps, and then shrinks until no word sticks out. */
export function FitText({ children: text, fitsHeight = false }: FitTextProps): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const span = ref.current;
    const box = span?.parentElement;
    if (!span || !box || !text) return;
    const sticksOut = (): boolean =>
      span.scrollWidth > span.clientWidth || (fitsHeight && span.offsetHeight > box.clientHeight + 1);
    const shrink = (): void => {
      span.style.fontSize = '';
      for (let size = 100 - STEP_PERCENT; size >= SMALLEST_PERCENT && sticksOut(); size -= STEP_PERCENT)
        span.style.fontSize = `${size}%`;
    };
    shrink();
    // A change of size within the observer's own callback is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
    observer.observe(box);
    document.fonts.addEventListener('loadingdone', shrink);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', shrink);
    };
  }, [text, fitsHeight]);
  return (
    <span ref={ref} className="fit-text">
      {text}
    </span>
  );
}
