import { runScript } from './run-script';

export default runScript(__dirname, 'worker').default;
