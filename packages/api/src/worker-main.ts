import { workerData } from 'node:worker_threads';
import { threadHandler } from '@csweep/pool/thread';
import { loadStudy, type StudySource } from './study/load';

const { studies, isolated }: { studies: Record<string, StudySource>; isolated: boolean } = workerData;

export default threadHandler((id) => loadStudy(studies[id]), isolated);
