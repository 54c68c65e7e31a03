// The limit nodes of a ragdoll. The two sides share all that they can.
import type { JointKind } from '../../ragdoll/anatomy.ts';
import { CONES, STOPS, type Cone, type Stop } from '../../ragdoll/ranges.ts';
import type { Params } from '../generators/blueprint.ts';

export interface LimitNode {
  readonly id: string;
  readonly type: 'limit' | 'coneLimit';
  readonly params: Params;
}

/** Short of a half turn, where a swing has no direction. */
const WIDEST = 170;
const CUSHION_SPRING = { frequency: 5, dampingRatio: 1 };

/** A hard stop for each range, and with a `cushion`, a spring that begins that many degrees before it. */
export function limitsOf(kind: JointKind, side: number, range: number, cushion: number): LimitNode[] {
  const widen = (angle: number): number => Math.max(-WIDEST, Math.min(WIDEST, angle * range));

  function coneParams({ swing, sideways, lean, twist }: Cone, inset: number): Params {
    const narrow = (angle: number): number => Math.max(widen(angle) / 2, widen(angle) - inset);
    const oval = { swingZ: sideways && narrow(sideways), centerY: lean && widen(lean) };
    return { swing: narrow(swing), twistMin: -narrow(twist), twistMax: narrow(twist), ...oval };
  }

  function stopParams({ freedom, span, differs }: Stop, inset: number): Params {
    const [min, max] = (differs && side < 0 ? [-span[1], -span[0]] : span).map(widen);
    const margin = Math.min(inset, (max - min) / 4);
    return { freedom, min: min + margin, max: max - margin };
  }

  const layer = (suffix: string, inset: number, spring?: Params): LimitNode[] => {
    const cone = CONES[kind];
    if (cone)
      return [{ id: `${kind}-${suffix}`, type: 'coneLimit', params: { ...coneParams(cone, inset), ...spring } }];
    return STOPS[kind]!.map((stop) => ({
      id: `${stop.differs ? (side > 0 ? 'left-' : 'right-') : ''}${stop.name}-${suffix}`,
      type: 'limit',
      params: { ...stopParams(stop, inset), ...spring },
    }));
  };
  return [...layer('limit', 0), ...(cushion > 0 ? layer('cushion', cushion, CUSHION_SPRING) : [])];
}
