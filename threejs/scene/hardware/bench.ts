import type { Color } from 'three';
import type { Moment } from '../../../nodes/scene/moment.ts';
import type { Palette } from '../palette.ts';
import type { Hardware } from './hardware.ts';

/** What the solid parts of joints are made with. */
export interface Bench extends Moment {
  readonly hardware: Hardware;
  readonly palette: Palette;
}

/** How one joint's hardware looks. */
export interface Finish {
  /** What it is painted while it is emphasized or switched off. */
  readonly color: Color;
  /** The metres that a pixel covers there. Nothing is made thinner. */
  readonly unit: number;
  /** Selected or pointed at. */
  readonly emphasized: boolean;
  /** It is large enough on screen for its details to show. */
  readonly detailed: boolean;
}
