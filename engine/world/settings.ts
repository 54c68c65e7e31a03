import type { Vec3 } from '../math/vector.ts';

export interface WorldSettings {
  readonly gravity: Vec3;
  /** An endless floor at y = 0. */
  readonly ground: boolean;
  /** Steps a second. */
  readonly rate: number;
  readonly solver: 'exact' | 'soft' | 'baumgarte';
  /** These three are for the classroom solvers. The exact solver chooses its own. */
  readonly substeps: number;
  readonly iterations: number;
  readonly warmStart: boolean;
  readonly sleep: boolean;
  /** Keeps every body's motion parallel to the xy plane. */
  readonly planar: boolean;
}

export const DEFAULT_WORLD_SETTINGS: WorldSettings = {
  gravity: [0, -9.81, 0],
  ground: false,
  rate: 60,
  solver: 'exact',
  substeps: 4,
  iterations: 1,
  warmStart: true,
  sleep: true,
  planar: false,
};

/** `settings` with those of `changes` that it has a name for, and that are not undefined. */
export function withChanges<Settings extends object>(settings: Settings, changes: Partial<Settings>): Settings {
  const changed = { ...settings };
  for (const name in settings) {
    const value = changes[name];
    if (value !== undefined) changed[name] = value;
  }
  return changed;
}
