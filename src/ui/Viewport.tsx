import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { createStore } from 'zustand/vanilla';

/** How much of each side of the window the HUD covers, in CSS pixels. */
export const hudInsets = createStore(() => ({ top: 0, right: 0, bottom: 0, left: 0 }));

/** The part of a screen's layout that the HUD leaves free. The camera fits the scene into it. */
export function Viewport({ children }: { children?: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!element.current) return;
      const { top, right, bottom, left } = element.current.getBoundingClientRect();
      hudInsets.setState({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
    };
    const observer = new ResizeObserver(measure);
    for (const each of [element.current, document.documentElement]) if (each) observer.observe(each);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} className="viewport">
      {children}
    </div>
  );
}
