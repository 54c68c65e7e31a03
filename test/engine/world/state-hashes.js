// A hash of every reading of several rigs, which must be the same on every machine and in every browser.
// After a change to the engine that is meant to change results, `npm run pin` rewrites pinned-hashes.json.
import { Lab } from '../kit.js';
import { build, randomRig } from '../random-rigs.js';
import { bridge, car, chain, workshop } from '../scenes.js';

const scene = (settings, add) => () => {
  const lab = new Lab({ sleep: true, ...settings });
  add(lab);
  return lab;
};

function pile(lab) {
  for (let seed = 0; seed < 4; seed++) for (const body of randomRig(seed).bodies) lab.addBody({ ...body, mass: 1 });
}

const RIGS = {
  workshop: scene({ ground: true }, workshop),
  'workshop, soft': scene({ ground: true, solver: 'soft' }, workshop),
  'workshop, baumgarte': scene({ ground: true, solver: 'baumgarte' }, workshop),
  chain: scene({}, (lab) => chain(lab, 10, 100)),
  bridge: scene({}, bridge),
  car: scene({ ground: true }, (lab) => car(lab, 30)),
  pile: scene({ ground: true }, pile),
  ...Object.fromEntries([1, 3, 6, 7].map((seed) => [`random ${seed}`, () => build(randomRig(seed))])),
};

/** FNV-1a over the numbers' bytes, after each step of a second and a half. */
function hashOf(lab) {
  const bytes = new DataView(new ArrayBuffer(8));
  let hash = 0x811c9dc5;
  lab.run(1.5, () => {
    for (const reading of lab.readings) {
      bytes.setFloat64(0, reading);
      for (let i = 0; i < 8; i++) hash = Math.imul(hash ^ bytes.getUint8(i), 0x01000193);
    }
  });
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function stateHashes() {
  return Object.fromEntries(Object.entries(RIGS).map(([name, make]) => [name, hashOf(make())]));
}
