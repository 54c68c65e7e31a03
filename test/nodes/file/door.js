/** A small, clean rig file as an object, fresh each time. */
export const doorFile = () => ({
  format: 'rigwright',
  version: 1,
  name: 'Porte – café 門',
  nodes: [
    { id: 'door', type: 'body', params: { mass: 20.5, position: [0.5, 1, 0], size: [1, 2, 0.05] } },
    { id: 'pivot', type: 'hinge', label: 'Door hinge', params: { anchor: [0, 1, 0], axis: [0, 1, 0] } },
    { id: 'stop', type: 'limit', params: { max: 120, min: 0 } },
  ],
  wires: [
    { from: 'door.body', to: 'pivot.b' },
    { from: 'stop.limit', to: 'pivot.limit' },
  ],
  layout: { door: [0, 0], pivot: [300, 80], stop: [0, 200] },
});

/** The door's text, after `change` has edited the object. */
export function doorText(change = () => {}) {
  const file = doorFile();
  change(file);
  return JSON.stringify(file, null, 2);
}
