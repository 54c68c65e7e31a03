import { Focus, Frame, Map as MapIcon, Maximize, Search, StickyNote, Workflow, ZoomIn, ZoomOut } from '@lucide/vue';
import { addFrame, addNote } from '../editing/arrange.ts';
import { findNode } from '../editing/navigate.ts';
import { selected } from '../editing/selected.ts';
import { tidy, tidying } from '../layout/tidy.ts';
import { restingScene } from '../scene/current.ts';
import { sceneBounds } from '../scene/scene.ts';
import { minimap } from '../surface/detail.ts';
import { boundsWithMessages } from '../surface/message-room.ts';
import { fit, workPoint, zoomTo } from '../surface/view.ts';
import { hasContent, under } from './rows.ts';

const ZOOM_STEP = 1.25;

export const paneCommands = [
  ...under({ group: 'Graph', section: 'arrange', pane: 'graph' }, [
    { id: 'graph.add-frame', title: 'Add frame', icon: Frame, keys: ['Shift+F'], run: (at) => addFrame(workPoint(at)) },
    {
      id: 'graph.add-note',
      title: 'Add note',
      icon: StickyNote,
      keys: ['Shift+N'],
      run: (at) => addNote(workPoint(at)),
    },
    {
      id: 'graph.tidy',
      title: 'Tidy layout',
      icon: Workflow,
      keys: ['Shift+L'],
      enabled: () => hasContent() && !tidying.value,
      run: tidy,
    },
  ]),
  ...under({ group: 'Graph', section: 'view', pane: 'graph' }, [
    {
      id: 'graph.find',
      title: 'Find node…',
      icon: Search,
      keys: ['Mod+F', '/'],
      pane: undefined,
      enabled: hasContent,
      run: findNode,
    },
    {
      id: 'graph.fit',
      title: 'Fit graph to view',
      icon: Maximize,
      keys: ['Home'],
      enabled: hasContent,
      run: () => fit(boundsWithMessages()),
    },
    {
      id: 'graph.fit-selection',
      title: 'Fit selected cards to view',
      icon: Focus,
      keys: ['F'],
      enabled: hasContent,
      run: () => fit(sceneBounds(restingScene.value, selected.value) ?? boundsWithMessages()),
    },
    {
      id: 'graph.zoom-in',
      title: 'Zoom in',
      icon: ZoomIn,
      keys: ['+', '='],
      repeats: true,
      run: () => zoomTo((k) => k * ZOOM_STEP),
    },
    {
      id: 'graph.zoom-out',
      title: 'Zoom out',
      icon: ZoomOut,
      keys: ['-'],
      repeats: true,
      run: () => zoomTo((k) => k / ZOOM_STEP),
    },
    { id: 'graph.zoom-reset', title: 'Zoom to 100%', keys: ['0'], run: () => zoomTo(() => 1) },
    {
      id: 'graph.minimap',
      title: 'Minimap',
      icon: MapIcon,
      checked: () => minimap.value === 'on',
      run: () => (minimap.value = minimap.value === 'on' ? 'off' : 'on'),
    },
  ]),
];
