import type { ComponentType, ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Samples } from '../match/game';
import type { OptionSpec, OptionValues } from '../match/options';
import type { GameTypes } from '../match/protocol';
import type { MatchSetup } from '../match/record';
import type { Outcome } from '../match/rules';
import type { SeatSetup } from '../match/seat';
import type { Session } from '../match/session';
import type { Presenter, Services } from '../presentation/presenter';
import type { Player } from '../storage/players';
import type { MakeFootage } from './footage';
import type { GameArt } from './GamePicture';

/** What can be saved as a video. Each is null until there is something to show. */
export type MatchVideos = StoreApi<
  Record<'bigMoment' | 'ownBest' | 'lastThrow' | 'reel', MakeFootage | null>
>;

/** One match, ready to be put on screen. */
export interface MatchView {
  presenter: Presenter;
  /** Goes in the canvas. */
  scene: ReactNode;
  /** Fills the window behind the corner buttons. It holds a `Viewport`, into which the camera fits the scene. */
  hud: ReactNode;
  /** Goes under the result's headline: one short line. */
  summary?: ReactNode;
  /** Lies over the scene on the result, which otherwise takes the HUD's place. */
  resultHud?: ReactNode;
  /** Goes in the result's Details. */
  details?: ReactNode;
  videos?: MatchVideos;
}

export interface PlayerFigures {
  /** Values by their labels. */
  figures: Record<string, ReactNode>;
  chart: ReactNode;
}

interface Practice<G extends GameTypes> {
  session: Session<G>;
  /** The instructions, shown over the table. */
  bar: ReactNode;
}

export interface PracticeTerms {
  /** Whether it is only the short warm-up that comes before a player's first such match. */
  isWarmUp: boolean;
  /** Shows how the game is won. */
  goal: ReactNode;
  /** Called when the learner wants to play the match. */
  onDone(): void;
}

/** Where a game can send the player. */
export interface AppLinks {
  start(setup: MatchSetup): void;
  /** Opens one of the game's `TitleEntries.dialogs`, about the player with this id. */
  openDialog(id: string, player: string): void;
}

export interface GameDialogProps {
  /** Whom the dialog is about. A newcomer has no profile yet. */
  player: Player | undefined;
  /** That player's seat. It gives a newcomer a profile, so ask only when a match starts. */
  seat(): SeatSetup;
  links: AppLinks;
  /** The part of the address after the `#`, if a link opened the dialog. */
  link?: string;
  onClose(): void;
}

interface TitleButton {
  label: string;
  hint?: string;
}

export interface TitleStart extends TitleButton {
  setupFor(person: SeatSetup): MatchSetup;
}

/** What a tile under Games shows, besides its title. */
export interface TileFacts {
  art: Omit<GameArt, 'win'>;
  players: string;
  seconds: number;
}

/** With a `tile`, a dialog is under Games too. */
interface GameDialog {
  id: string;
  label: string;
  /** Where its button is. One for a `link` has none, and opens when the address ends in `#ID=…`. */
  place: 'title' | 'more' | 'link';
  tile?: TileFacts;
  Dialog: ComponentType<GameDialogProps>;
}

/** The buttons that a game adds to the title. */
export interface TitleEntries {
  quickStart: TitleStart;
  forScreenReaders: TitleStart;
  practice: TitleStart;
  /** The name of a match that was started from one of these entries, such as "Daily". */
  titleOf(setup: MatchSetup): string | undefined;
  /** The options that the seated players have earned. Only a match at this screen has them. */
  earnedOptions(setup: MatchSetup): OptionSpec[];
  dialogs: GameDialog[];
}

export interface ChallengeResult {
  /** In place of the usual one, as in "New best!". */
  headline?: string;
  /** Goes under the headline, in place of the match's summary. */
  note: ReactNode;
  /** Goes above the places: what the player could do better. */
  lesson?: ReactNode;
  /** Goes in the result's Details. */
  details?: ReactNode;
  /** The first is the main one. Those after the second are in Details. */
  actions: { label: string; onEnter?: boolean; run(): void }[];
}

/** A match that counts toward a player's progress. */
export interface Challenge {
  /** Shown under the HUD. */
  bar?: ReactNode;
  /** Adds the finished match to the player's progress. */
  finish(outcome: Outcome): ChallengeResult;
}

export interface Challenges<G extends GameTypes = GameTypes> {
  /** Whether starting `setup` should continue this unfinished match instead. */
  resumes(setup: MatchSetup, open: MatchSetup): boolean;
  /** A new match's set-up, with what it counts as for its player. */
  prepare(setup: MatchSetup): MatchSetup;
  /** Undefined for an ordinary match. */
  challengeOf(session: Session<G>, links: AppLinks): Challenge | undefined;
}

/** What a game provides in the browser. */
export interface GameScreen<G extends GameTypes = GameTypes> {
  openMatch(session: Session<G>, services: Services): MatchView;
  howToPlay(options: OptionValues): ReactNode;
  /** A tutorial for the match in `setup`. */
  openPractice?(setup: MatchSetup, services: Services, terms: PracticeTerms): Practice<G>;
  loadChallenges?(): Promise<Challenges<G>>;
  /** Shows one player's samples. Games that use the same function have their samples joined. */
  statistics?(samples: Samples): PlayerFigures;
}
