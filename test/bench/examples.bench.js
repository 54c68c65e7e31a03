// The mean CPU time of a step of each example, while a restless player works all its controls.
import { readdirSync, readFileSync } from 'node:fs';
import { parseRig, simulate } from 'rigwright';

const BUDGET_MS = 4;
const SECONDS = 12;
const FOLDER = new URL('../../examples/', import.meta.url);

/** A function for each key and button, which presses it or lets it go. */
const pressesOf = (sim) =>
  sim.scene().controls.flatMap(({ node, keys, widget }) =>
    widget?.kind === 'button'
      ? (down) => sim.send({ type: 'button', node, down })
      : keys.map(
          ({ code }) =>
            (down) =>
              sim.setKey(code, down),
        ),
  );

/** After a second of rest, each control in turn is held for two seconds. */
function meanStep(rig) {
  const sim = simulate(rig);
  const presses = pressesOf(sim);
  const start = process.cpuUsage();
  for (let second = 0; second < SECONDS; second++) {
    presses.forEach((press, i) => press(second > 0 && Math.floor((second - 1) / 2) % presses.length === i));
    for (let i = 0; i < sim.rate; i++) sim.step();
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / (SECONDS * sim.rate);
}

const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.rig.json'));
let slowest = 0;
for (const file of files.sort()) {
  const { rig } = parseRig(readFileSync(new URL(file, FOLDER)));
  // The first run also pays for compiling the engine.
  const ms = Math.min(meanStep(rig), meanStep(rig));
  slowest = Math.max(slowest, ms);
  console.log(
    `${file.replace('.rig.json', '').padEnd(32)} ${ms.toFixed(3)} ms a step${ms < BUDGET_MS ? '' : '  OVER'}`,
  );
}
console.log(`The slowest takes ${slowest.toFixed(2)} ms of the ${BUDGET_MS} allowed.`);
