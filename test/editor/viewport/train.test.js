import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { goAlong, middleOfTrain } from '../../../editor/viewport/camera/train.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { add } from '../../../engine/math/vector.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { vehicleIn } from '../../../nodes/scene/driven.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';

const { rig } = parseRig(readFileSync('examples/gameplay/tow-truck.rig.json'));

/** Drives for four seconds, with the view going along. */
function drive(keys, zoom = 1) {
  const [simulation, view] = [new Simulation(rig), new View()];
  view.size.set(600, 700);
  view.reset(rig.camera);
  view.widen(zoom);
  const [span, vehicle] = [view.span, vehicleIn(simulation.scene())];
  const shown = () => ({ scene: simulation.scene(), frame: simulation.frame() });
  for (const key of keys) simulation.setKey(key, true);
  for (let step = 0; step < 240; step++) {
    const was = simulation.read('truck/chassis.position');
    simulation.step();
    const { pull, growth } = goAlong(view, vehicle, shown(), was);
    view.centerOn(add(view.target.toArray(), pull));
    view.widen(growth);
  }
  return { simulation, view, growth: view.span / span, middle: middleOfTrain(vehicle, shown()) };
}

test('the view that goes along with a truck holds its trailer to the tail', () => {
  const { simulation, view, growth } = drive(['ArrowUp']);
  expect(simulation.read('truck/chassis.position')[0]).toBeGreaterThan(15);
  expect(view.shows(add(simulation.read('trailer/bed.position'), [-1.3, 0, 0.75]))).toBe(true);
  expect(view.shows(add(simulation.read('truck/chassis.position'), [2, 0, 0.75]))).toBe(true);
  expect(growth).toBeLessThan(1.4);
});

test('a trailer that is let go is left behind', () => {
  const { simulation, growth, middle } = drive(['ArrowUp', 'Space']);
  expect(Math.abs(middle[0] - simulation.read('truck/chassis.position')[0])).toBeLessThan(1);
  expect(growth).toBeLessThan(1.4);
});

test('a view that has been zoomed in on the truck is not widened', () => {
  expect(drive(['ArrowUp'], 0.5).growth).toBeCloseTo(1, 6);
});
