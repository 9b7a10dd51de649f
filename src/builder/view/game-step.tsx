import { games } from '../../games.js';
import { pageText as text } from '../../languages/builder-text.js';
import { guideFor } from '../guides/guides.js';
import { change, game as chosen, say } from '../store.js';
import { Step, Tick } from './controls.js';

export function GameStep() {
  return (
    <Step number={1} heading={say(text.chooseGame)}>
      <div class="cards" role="radiogroup" aria-label={say(text.chooseGame)}>
        {games.map((game) => (
          <Tick
            key={game.id}
            group="game"
            class="card"
            checked={game === chosen.value}
            onChange={() => change({ gameId: game.id })}
          >
            <span>
              <strong>{say(game.title)}</strong> <small>{say(guideFor(game).summary)}</small>
            </span>
            <svg class="picture" viewBox="0 0 48 48" aria-hidden="true">
              {guideFor(game).picture}
            </svg>
          </Tick>
        ))}
      </div>
    </Step>
  );
}
