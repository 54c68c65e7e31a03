import RAPIER from '@dimforge/rapier3d-simd-compat';

await RAPIER.init();

const vector = ([x, y, z]) => ({ x, y, z });
const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };

/** `substeps` and `passes` are Rapier's solver iterations and inner iterations; `splits` is how many steps make a frame. */
export function start({ bodies, joints, touches }, { substeps = 4, passes = 1, splits = 1, multibody = false } = {}) {
  const world = new RAPIER.World(vector([0, -9.81, 0]));
  world.timestep = 1 / 60 / splits;
  Object.assign(world.integrationParameters, { numSolverIterations: substeps, numInternalPgsIterations: passes });
  if (splits > 1) world.integrationParameters.contact_natural_frequency = 60 * splits;
  const earth = world.createRigidBody(RAPIER.RigidBodyDesc.fixed());
  if (touches)
    world.createCollider(RAPIER.ColliderDesc.cuboid(100, 1, 100).setTranslation(0, -1, 0).setFriction(0.6), earth);

  const made = bodies.map(({ size, radius, mass, position }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...position)
        .setCanSleep(false),
    );
    const shape = size ? RAPIER.ColliderDesc.cuboid(...size.map((edge) => edge / 2)) : RAPIER.ColliderDesc.ball(radius);
    const collider = world.createCollider(shape.setMass(mass).setFriction(0.6), body);
    if (touches) return body;
    // A collider that is taken away again costs Rapier nothing, as `collide: false` costs us nothing.
    const moments = body.principalInertia();
    const axes = body.principalInertiaLocalFrame();
    world.removeCollider(collider, false);
    body.setAdditionalMassProperties(mass, vector([0, 0, 0]), moments, axes, true);
    body.recomputeMassPropertiesFromColliders();
    return body;
  });

  for (const { type, a, b, anchor, speed, limit } of joints) {
    const [onA, onB] = [a, b].map((end) => vector(anchor.map((part, i) => part - (bodies[end]?.position[i] ?? 0))));
    const data = {
      ball: () => RAPIER.JointData.spherical(onA, onB),
      hinge: () => RAPIER.JointData.revolute(onA, onB, vector([0, 0, 1])),
      weld: () => RAPIER.JointData.fixed(onA, UNTURNED, onB, UNTURNED),
    }[type]();
    const joint = world[multibody ? 'createMultibodyJoint' : 'createImpulseJoint'](
      data,
      made[a] ?? earth,
      made[b],
      true,
    );
    joint.setContactsEnabled(false);
    if (speed) joint.configureMotorVelocity(speed, 1e9);
    if (limit) joint.setLimits(-limit, limit);
  }

  return {
    step() {
      for (let i = 0; i < splits; i++) world.step();
    },
    poses: () =>
      made.map((body) => {
        const [{ x, y, z }, turn] = [body.translation(), body.rotation()];
        return { position: [x, y, z], quaternion: [turn.x, turn.y, turn.z, turn.w] };
      }),
    free: () => world.free(),
  };
}
