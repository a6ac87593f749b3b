export { exportRows as writeRows, formatOf } from '@csweep/api/export-rows';
export { writeOutput } from '@csweep/api/write-output';
