export { counted, grouped } from './counted';
export { type Duration, formatDuration, parseDuration } from './duration';
export { InputError, IntractableError, messageOf, OperationError, placed, reading } from './errors';
export { Memo } from './memo';
export { didYouMean, suggest } from './suggest';
export { untilAborted } from './until-aborted';
