/** Strokes on a 20 × 20 grid. */
export const ICONS = {
  play: 'M6.5 4.2v11.6L16 10z',
  pause: 'M6 4.5h1.6v11H6zM12.4 4.5H14v11h-1.6z',
  forward: 'M5.5 5.5v9L12 10zM15 5v10',
  back: 'M14.5 5.5v9L8 10zM5 5v10',
  reset: 'M4.6 7.6A6 6 0 1 1 4 10.8M4 3.8v4h4',
  share: 'M10 12.5V3M6.8 6 10 2.8 13.2 6M6.5 9H4.5v7.5h11V9h-2',
  type: 'M2.5 5.5h15v9h-15zM6.5 11.8h7M5.6 8.5h.1M8.5 8.5h.1M11.4 8.5h.1M14.3 8.5h.1',
  slow: 'M3.5 13a5.5 5.5 0 0 1 11 0zM5.5 13v2M12.5 13v2M14.5 12.5l1-2.5H18',
  sound: 'M3 8v4h3l4 3.5v-11L6 8zM13 7.5a3.5 3.5 0 0 1 0 5M15.3 5.2a7 7 0 0 1 0 9.6',
  mute: 'M3 8v4h3l4 3.5v-11L6 8zM13.5 8l4 4M17.5 8l-4 4',
  close: 'M5 5l10 10M15 5 5 15',
  theme: 'M16.3 11.8A6.6 6.6 0 0 1 8.2 3.7a6.6 6.6 0 1 0 8.1 8.1z',
  search: 'M13 13l4 4M14.5 9a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0z',
  contents: 'M3.5 5.5h13M3.5 10h13M3.5 14.5h8',
  undo: 'M7 4 3.5 7.5 7 11M3.5 7.5H12a4.2 4.2 0 0 1 0 8.4H8',
  redo: 'M13 4l3.5 3.5L13 11M16.5 7.5H8a4.2 4.2 0 0 0 0 8.4h4',
  minus: 'M5 10h10',
  plus: 'M5 10h10M10 5v10',
  fit: 'M3.5 7.5v-3h3M16.5 7.5v-3h-3M3.5 12.5v3h3M16.5 12.5v3h-3',
} as const;

export type IconName = keyof typeof ICONS;
