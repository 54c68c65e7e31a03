/** The joints that are only a frame and what it leaves free, the main freedom first. */
export const PLAIN_JOINTS = {
  weld: [],
  hinge: ['rx'],
  slider: ['x'],
  ball: ['rx', 'ry', 'rz'],
  universal: ['rx', 'ry'],
  cylindrical: ['x', 'rx'],
  pinSlot: ['x', 'ry'],
  planar: ['y', 'z', 'rx'],
  rectangular: ['y', 'z'],
  cartesian: ['x', 'y', 'z'],
  parallel: ['rx', 'x', 'y', 'z'],
  free: ['x', 'y', 'z', 'rx', 'ry', 'rz'],
} as const;
