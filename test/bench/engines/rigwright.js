import { parseRig, simulate } from 'rigwright';

const DEGREES = 180 / Math.PI;

/** Runs a scene through a rig file, as a user would. */
export function start({ bodies, joints, touches }, world = {}) {
  const nodes = [{ id: 'world', type: 'world', params: { ground: touches, sleep: false, ...world } }];
  const wires = [];
  bodies.forEach((body, i) => {
    nodes.push({
      id: `body-${i}`,
      type: 'body',
      params: { shape: body.size ? 'box' : 'sphere', collide: touches, ...body },
    });
  });
  joints.forEach(({ type, a, b, anchor, speed, limit }, i) => {
    const id = `joint-${i}`;
    const feed = (kind, params) => {
      nodes.push({ id: `${kind}-${i}`, type: kind, params });
      wires.push({ from: `${kind}-${i}.${kind}`, to: `${id}.${kind}` });
    };
    nodes.push({ id, type, params: { anchor } });
    if (a !== undefined) wires.push({ from: `body-${a}.body`, to: `${id}.a` });
    wires.push({ from: `body-${b}.body`, to: `${id}.b` });
    if (speed) feed('motor', { speed: speed * DEGREES });
    if (limit) feed('limit', { min: -limit * DEGREES, max: limit * DEGREES });
  });
  const sim = simulate(parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, wires })).rig);
  if (sim.problems.some(({ severity }) => severity === 'error')) throw new Error(sim.problems[0].message);
  return {
    step: () => sim.step(),
    poses() {
      const byId = new Map(sim.bodies().map((body) => [body.id, body]));
      return bodies.map((_, i) => byId.get(`body-${i}`));
    },
  };
}
