// The inputs that every joint has.
import type { Values, ValuesOf } from '../declaration.ts';
import type { BreakageLink } from '../drives/breakage.ts';
import type { ConeLink } from '../drives/cone-limit.ts';
import type { LimitLink } from '../drives/limit.ts';
import type { MotorLink } from '../drives/motor.ts';
import { flag, group, link, links, number } from '../inputs.ts';
import { DAMPING, EFFORT } from '../quantities.ts';

/** A body wire carries the id of its node, or `null` when it carries nothing. No wire at all means the world. */
export const bodyEnds = {
  a: link<string | null>('body', 'A', 'The body that B moves against. Left empty, it is the world.', {
    timing: 'attach',
  }),
  b: link<string | null>('body', 'B', 'The body that is held. Left empty, it is the world.', { timing: 'attach' }),
};

/** `moves` says whether the joint has any freedom. */
export function commonInputs(moves: (values: Values) => boolean) {
  return {
    limit: links<LimitLink | ConeLink>('limit', 'Limit', 'Stops on its free motions.', { applies: moves }),
    motor: links<MotorLink>('motor', 'Motor', 'Drives on its free motions. Their forces add.', { applies: moves }),
    breakage: links<BreakageLink>('breakage', 'Breakage', 'The load at which it breaks.'),
    ...group(
      { section: 'Resistance', min: 0, applies: moves },
      {
        damping: number('Damping', 'Viscous resistance on each free motion.', 0, {
          quantity: DAMPING,
          slider: [0, 50],
        }),
        friction: number('Friction', 'Dry resistance on each free motion.', 0, { quantity: EFFORT, slider: [0, 50] }),
      },
    ),
    ...group(
      { section: 'State' },
      {
        collide: flag('Collide', 'Switched off, A and B pass through each other while the joint is attached.', false),
        enabled: flag('Enabled', 'Switched off, it holds nothing. Switched on again, it eases back in.', true),
        attached: flag('Starts attached', 'Switched off, it waits for Attach.', true, { timing: 'start' }),
        release: flag('Release', 'Lets go when this turns true.', false, { trigger: true }),
        attach: flag(
          'Attach',
          'Joins the bodies when this turns true, even after a break. It pulls them to its Length, if one is set.',
          false,
          {
            trigger: true,
          },
        ),
      },
    ),
  };
}

export type CommonValues = ValuesOf<ReturnType<typeof commonInputs>>;
export type JointValues = CommonValues & ValuesOf<typeof bodyEnds>;
