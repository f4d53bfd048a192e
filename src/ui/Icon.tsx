import type { ReactNode } from 'react';

const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M5 7h14M5 12h14M5 17h14',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 2.5M12 18.5v.1',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  back: 'M7 6v12M18 6v12l-8-6z',
  forward: 'M17 6v12M6 6v12l8-6z',
  add: 'M12 5v14M5 12h14',
  people: 'M9 11a3.3 3.3 0 1 0-.1 0zM2.5 20c0-7 13-7 13 0M16 5a3.2 3.2 0 0 1 0 6M18.5 15c2 1 3 2.5 3 5',
  clock: 'M12 21a9 9 0 1 0-.1 0zM12 7v5l3 3',
  bolt: 'M13.5 2.5L5 13.5h6l-1 8 9-11.5h-6.5z',
  tiles: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  die: 'M8 3.5h8A4.5 4.5 0 0 1 20.5 8v8a4.5 4.5 0 0 1-4.5 4.5H8A4.5 4.5 0 0 1 3.5 16V8A4.5 4.5 0 0 1 8 3.5zM8.5 15.5v.1M12 12v.1M15.5 8.5v.1',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4',
  more: 'M5 12v.1M12 12v.1M19 12v.1',
  globe: 'M12 21a9 9 0 1 0-.1 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  bot: 'M5 8h14v11H5zM12 4v4M9.5 13v.5M14.5 13v.5',
  wifi: 'M2.5 9.5c5.5-5 13.5-5 19 0M6.5 14c3.2-2.8 7.8-2.8 11 0M12 18.5v.1',
  cup: 'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 4.5 3.5 5M16.5 6H20c0 3-1 4.5-3.5 5M12 15v5M8 20h8',
  lock: 'M6 11h12v8H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  home: 'M3.5 11.5L12 4l8.5 7.5M6.5 10v9.5h11V10',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  video: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  photo: 'M3.5 8h4L9 5h6l1.5 3h4v11h-17zM12 16a3 3 0 1 0-.1 0z',
  share: 'M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8',
  broom: 'M19 3l-7 9M9 10l6 4.5c-1 3-2 5-4 6.5-3-1-6-3-7.5-5.5C6 14.5 7.5 12.5 9 10z',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  eye: 'M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM12 10.5v3',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
