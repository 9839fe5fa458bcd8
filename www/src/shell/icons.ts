/** Outlines on a 24-unit grid. */
export const ICONS = {
  new: 'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  restart: 'M4.5 13a7.6 7.6 0 1 0 2-6.2L4 9.3M4 4.3v5h5',
  undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'm15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  hint: 'M9.5 21h5M9 17.5c0-3-3-4.5-3-8.5a6 6 0 0 1 12 0c0 4-3 5.5-3 8.5z',
  computer: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.4 9.7a2.6 2.6 0 1 1 3.8 2.3c-.8.4-1.2.9-1.2 1.7M12 16.8v.1',
  finish: 'M4 6v12l8-6zM13 6v12l8-6z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  fullscreen: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  timeline: 'M3 17h18M8 17c0-6 3-9 9-9h4M18 5l3 3-3 3',
  close: 'm6 6 12 12M18 6 6 18',
  sound: 'M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  silence: 'M3 9v6h4l5 4V5L7 9zm13 .5 5 5m0-5-5 5',
};
