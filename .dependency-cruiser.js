// Imports point one way: editor, cli → nodes → engine.
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const VUE = '\\.vue$|node_modules/(vue|@vue|reka-ui|rete[^/]*)/';

export default {
  forbidden: [
    rule('engine-stands-alone', { path: '^engine/' }, { pathNot: '^engine/' }),
    rule('nodes-use-only-the-engine', { path: '^nodes/' }, { pathNot: '^(nodes|engine)/|node_modules/' }),
    rule('nodes-have-no-view', { path: '^nodes/' }, { path: `${VUE}|node_modules/(@types/)?three/` }),
    rule('threejs-has-no-editor', { path: '^threejs/' }, { path: '^(editor|cli|test)/' }),
    rule('cli-has-no-editor', { path: '^cli/' }, { path: '^(editor|test)/' }),
    rule('editor-has-no-cli', { path: '^editor/' }, { path: '^(cli|test)/' }),
    rule('editor-has-no-node', { path: '^editor/' }, { dependencyTypes: ['core'] }),
    rule('scene-has-no-vue', { path: '^editor/viewport/scene/' }, { path: VUE, reachable: true }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default', 'types'] },
  },
};
