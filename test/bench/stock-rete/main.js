// rete as its guide sets it up, showing a rig with the same sockets, values and places as the editor's cards.
import { ClassicPreset, NodeEditor } from 'rete';
import { AreaExtensions, AreaPlugin, Drag } from 'rete-area-plugin';
import { ConnectionPlugin, Presets as ConnectionPresets } from 'rete-connection-plugin';
import { Presets, VuePlugin } from 'rete-vue-plugin';
import { placeCards } from '../../../editor/graph/layout/place-cards.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { buildScene } from '../../../editor/graph/scene/scene.ts';
import { parseRig } from '../../../nodes/file/parse.ts';

const editor = new NodeEditor();
const area = new AreaPlugin(document.querySelector('#area'));
const connection = new ConnectionPlugin();
const render = new VuePlugin();
connection.addPreset(ConnectionPresets.classic.setup());
render.addPreset(Presets.classic.setup());
editor.use(area);
area.use(connection);
area.use(render);
AreaExtensions.selectableNodes(area, AreaExtensions.selector(), { accumulating: AreaExtensions.accumulateOnCtrl() });
// The middle button pans, as in the editor, so that a pan can start over a node.
area.area.setDragHandler(new Drag({ down: () => true, move: () => true }));

const socket = new ClassicPreset.Socket('socket');
let scene;

function nodeFor({ id, face }) {
  const node = Object.assign(new ClassicPreset.Node(face.title), { id });
  for (const { name, label } of face.sockets.filter(({ side }) => side === 'out')) {
    node.addOutput(name, new ClassicPreset.Output(socket, label));
  }
  for (const { name, label, link, value } of face.rows.flatMap((row) => row.input ?? [])) {
    if (link) node.addInput(name, new ClassicPreset.Input(socket, label));
    else node.addControl(name, new ClassicPreset.InputControl('text', { initial: String(value) }));
  }
  return node;
}

window.stock = {
  /** Reading and laying out the rig is not rete's work, so it is done before the clock starts. */
  prepare(text) {
    const rig = placeCards(parseRig(text).rig);
    scene = buildScene(rig, facesOf(rig));
  },

  async open() {
    const nodes = new Map([...scene.cards].map(([id, card]) => [id, nodeFor(card)]));
    for (const [id, node] of nodes) {
      await editor.addNode(node);
      await area.translate(id, scene.cards.get(id));
    }
    for (const { source, target } of scene.links) {
      await editor.addConnection(
        new ClassicPreset.Connection(nodes.get(source.node), source.name, nodes.get(target.node), target.name),
      );
    }
    await AreaExtensions.zoomAt(area, editor.getNodes());
  },

  /** Puts a node's title in the middle of the window. */
  async look(id, zoom) {
    const { x, y } = area.nodeViews.get(id).position;
    await area.area.zoom(zoom);
    await area.area.translate(innerWidth / 2 - (x + 90) * zoom, innerHeight / 2 - (y + 20) * zoom);
  },

  placeOf: (id) => area.nodeViews.get(id).position,
};
