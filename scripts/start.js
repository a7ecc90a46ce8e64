// `npm start`: installs and builds what is missing, then becomes `memtrail serve` with the arguments given.
import { checkNode, installMissing } from './ready.js';

checkNode();
installMissing();
await import('./build.js');
process.argv.splice(2, 0, 'serve');
await import('../dist/local/bin.js');
