import './challenges.css';

export { BestsDialog } from './BestsDialog';
export { LadderDialog } from './LadderDialog';
export { DailyDialog } from './round/DailyDialog';
export { RoundLinkDialog } from './round/RoundLinkDialog';
