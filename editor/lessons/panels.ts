// The panels and overlays that a step can ask the student to open.
import { drawer, overlays, type Overlay, type Tab } from '../seeing/state.ts';
import { inspectorOpen, inspectorTab } from '../state/panes.ts';

interface Panel {
  /** In the file. */
  readonly name: string;
  readonly title: string;
  /** The id of the command that opens it. */
  readonly command: string;
  isOpen(this: void): boolean;
}

const tab = (name: Tab, title: string): Panel => ({
  name,
  title,
  command: `${name}.show`,
  isOpen: () => drawer.value === name,
});

const inspection = (name: typeof inspectorTab.value, title: string, command: string): Panel => ({
  name,
  title,
  command,
  isOpen: () => inspectorOpen.value && inspectorTab.value === name,
});

const overlay = (name: Overlay, what: string): Panel => ({
  name,
  title: `the overlay of ${what}`,
  command: `overlay.${name}`,
  isOpen: () => overlays.value.has(name),
});

export const PANELS: readonly Panel[] = [
  tab('plots', 'Plots'),
  tab('sweep', 'Sweep'),
  tab('compare', 'In a game engine'),
  inspection('freedoms', 'the count of freedoms', 'why.freedoms'),
  inspection('why', 'the answer to “Why?”', 'why.still'),
  inspection('problems', 'Problems', 'view.problems'),
  overlay('forces', 'forces'),
  overlay('torques', 'torques'),
  overlay('loads', 'loads'),
  overlay('contacts', 'contacts'),
  overlay('centers', 'centres of mass'),
  overlay('velocities', 'velocities'),
  overlay('sleep', 'sleep'),
];
