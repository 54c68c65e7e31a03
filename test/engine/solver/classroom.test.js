import { describe, expect, test } from 'vitest';
import { Y_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { breakage, G, Lab, limit, motor } from '../kit.js';
import { below, near } from '../near.js';
import { bridge, chain } from '../scenes.js';

describe.each(['soft', 'baumgarte'])('the %s solver', (solver) => {
  function stretch(settings) {
    const lab = new Lab({ solver, ...settings });
    chain(lab, 10, 100, [0, -1, 0]);
    return lab.range(1, () => lab.widestGap).most;
  }

  test('stretches a loaded chain: more without warm starts, less with more work', () => {
    const usual = stretch({});
    expect(usual).toBeGreaterThan(0.002);
    expect(stretch({ warmStart: false })).toBeGreaterThan(2 * usual);
    // A soft joint is a spring of at most 60 Hz, however many substeps there are.
    below(stretch({ substeps: 32 }), solver === 'soft' ? usual : usual / 4);
    if (solver === 'baumgarte') below(stretch({ iterations: 30 }), usual / 2);
  });

  test('gets simple loads right, through every kind of law', () => {
    const lab = new Lab({ solver, ground: true });
    const lift = (options) => lab.join('slider', null, lab.lump(ZERO, 2), { axis: Y_AXIS, ...options });
    const joints = [
      lift({ limits: [limit('x', -0.1, 1)] }),
      lift({ limits: [limit('x', -0.1, 1, { stiffness: 2000, damping: 100 })] }),
      lift({ motors: [motor('x', { mode: 'servo', speed: 1, target: 0.5 })] }),
      lift({ springs: [{ freedom: 'x', frequency: 2, dampingRatio: 1 }] }),
      lift({ friction: 30 }),
      lab.tie('rope', null, lab.lump([0, -2, 0], 2), { motors: [motor('x', { speed: -0.25 })] }),
    ];
    const weak = lift({ motors: [motor('x', { maxForce: G })] });
    const snapping = lift({ friction: 30, breakages: [breakage({ force: 19 })] });
    const box = lab.box([1, 1, 1], { position: [5, 1, 0] });
    lab.run(2);
    const positions = [-0.1, -0.1 - G / 1000, 0.5, -G / (4 * Math.PI) ** 2, 0, 1.5];
    joints.forEach((joint, i) => near([joint.position(), joint.force / 2], [positions[i], G], 5e-3, `joint ${i}`));
    near([weak.speed(), box.position[1]], [-G, 0.5], 6e-3);
    expect(snapping.broken).toBe(true);
  });

  test('drives gears, and bounces off a stop', () => {
    const lab = new Lab({ solver });
    const wheel = (options) => lab.join('hinge', null, lab.lump(ZERO, 1, 1, { spin: [4, 0, 0] }), options);
    const [input, output] = [wheel({ motors: [motor('rx', { speed: 4 })] }), wheel()];
    lab.couple(input, output, -0.5);
    const door = wheel({ limits: [limit('rx', -9, 1.01, { restitution: 0.5 })] });
    lab.run(1);
    near([output.speed(), door.speed()], [-2, -2], '1%');
  });
});

test('a loaded bridge calms down under the soft solver, and trembles on under Baumgarte', () => {
  const [soft, baumgarte] = ['soft', 'baumgarte'].map((solver) => {
    const lab = new Lab({ solver });
    bridge(lab);
    lab.run(29);
    below(lab.widestGap, 0.1);
    return lab.range(1, () => lab.kineticEnergy).most;
  });
  below(soft, baumgarte / 10);
});
