import './challenges.css';

export { BestsDialog } from './BestsDialog';
export { LadderDialog } from './LadderDialog';
