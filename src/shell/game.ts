import type { ComponentType } from 'preact';
import type { GameDefinition } from '../core/definition.js';
import type { CommonOptions, Options, Settings } from '../core/options.js';
import type { Phrase } from '../core/phrase.js';
import type { Rules } from '../core/rules.js';
import type { Session } from './session.js';

type Counted = Phrase<`${string}{count}${string}`>;

/** All that the shell needs to turn a game into an element. */
export interface Game<
  Declared extends Options & CommonOptions = Options & CommonOptions,
  Content = unknown,
  Play = unknown,
  Action = unknown,
  OwnRules extends Rules<Play, Action> = Rules<Play, Action>,
> {
  readonly definition: GameDefinition<Declared, Content>;
  rules(settings: Settings<Declared>, content: Content | null): OwnRules;
  readonly css: string;

  readonly tagline: Phrase;
  /** Heading and paragraph of each section. */
  readonly manual: readonly (readonly [Phrase, Phrase])[];
  /** As in "Level 3", "10 levels" and "40 points". */
  readonly stageName: Counted;
  readonly stageCount: Counted;
  readonly pointCount: Counted;

  /** The picture on the menu. */
  readonly Art: ComponentType;
  readonly Play: ComponentType<{ session: Session<Play, Action, OwnRules> }>;
  readonly MenuOptions?: ComponentType<{ session: Session<Play, Action, OwnRules> }>;
  /** Controls that stay in the top bar on every screen. */
  readonly BarControls?: ComponentType;

  /** Names the part of a stage that is on show. When it changes, focus moves to the new part. */
  sceneOf(play: Play): string;
  /** Replaces the stage's name in the top bar, as a tutorial does. */
  captionOf?(play: Play): Phrase | undefined;
  /** Further read-only properties of the element. */
  readonly members?: Record<string, (session: Session<Play, Action, OwnRules>) => unknown>;
}
