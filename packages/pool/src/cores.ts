import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** How SLURM, Grid Engine, LSF, PBS and Torque state a job's cores. */
const ALLOCATIONS = [
  'SLURM_CPUS_PER_TASK',
  'SLURM_CPUS_ON_NODE',
  'NSLOTS',
  'LSB_DJOB_NUMPROC',
  'NCPUS',
  'PBS_NUM_PPN',
];
const CONTAINER_QUOTA = '/sys/fs/cgroup/cpu.max';

/** The cores that this process may use: the least of its affinity, its job's allocation and its container's quota. */
export function availableCores(): number {
  const limits = [availableParallelism(), ...ALLOCATIONS.map((name) => Number(process.env[name]))];
  if (existsSync(CONTAINER_QUOTA)) {
    const [quota, period] = readFileSync(CONTAINER_QUOTA, 'utf8').split(' ').map(Number);
    limits.push(quota / period);
  }
  return Math.ceil(Math.min(...limits.filter((limit) => limit > 0)));
}
