import { memoryText as text } from '../../languages/game-text.js';
import type { Translate } from '../../languages/phrase.js';
import { useText } from '../../shell/view/context.js';
import { Actions, CROSS, Icon, Scroller, Spoken, TICK } from '../../shell/view/controls.js';
import { NextButton } from '../../shell/view/next-button.js';
import type { Checked } from '../model/answers.js';
import { nearMiss, type NearMiss } from '../model/near-miss.js';
import { wordAttributes, type MemoryProps } from './props.js';
import { isRightToLeft, TrieDrawing } from './trie-drawing.js';

const DIFFERENCES = {
  case: text.wrongCase,
  accent: text.wrongAccent,
  missing: text.missing,
  extra: text.extra,
  different: text.different,
};

function whyMissed(t: Translate, { path }: Checked['answers'][number], near: NearMiss | undefined) {
  if (near) return t(DIFFERENCES[near.kind], { typed: near.typed, wanted: near.wanted });
  return path.length > 0 ? t(text.followed, { count: path.length }) : t(text.strayed);
}

export function Result({ session }: MemoryProps) {
  const t = useText();
  const { rules } = session;
  const { play, gameOver, points } = session.run.value;
  const entries = rules.entriesOf(play);
  const { trie, answers, recalled } = rules.checked(play);
  const missedWords = entries.filter((_, place) => !recalled[place]).map(({ word }) => word);

  const row = (word: string, isHit: boolean, note?: string, part?: string) => (
    <li class={isHit ? 'hit' : 'miss'}>
      <Icon path={isHit ? TICK : CROSS} />
      <span>
        <b part={part} {...wordAttributes(play)}>
          {word}
        </b>
        <Spoken>, {t(isHit ? text.hit : text.miss)}. </Spoken>
        {note && <small dir="auto">{note}</small>}
      </span>
    </li>
  );

  return (
    <div class="screen round result">
      <div id="outcome">
        <h3 class={missedWords.length === 0 ? 'perfect' : ''}>
          {t(text.hits, { count: entries.length - missedWords.length })}
        </h3>
        {gameOver && (
          <p class="game-over">
            {t(text.gameOver, { total: t(text.wordsRecalled, { count: points }) })}
          </p>
        )}
      </div>
      <Scroller label={t(text.yourAnswers)}>
        <div class="review">
          <div>
            <h4>{t(text.theWords)}</h4>
            <ul>
              {entries.map(({ word, clue }, place) => row(word, recalled[place]!, clue, 'word'))}
            </ul>
          </div>
          <div>
            <h4>{t(text.yourAnswers)}</h4>
            <ul>
              {answers.map((found) =>
                found.word === undefined
                  ? row(
                      found.answer,
                      false,
                      whyMissed(t, found, nearMiss(found.answer, missedWords, rules.keyOf(play))),
                    )
                  : row(found.answer, true),
              )}
            </ul>
          </div>
          <div class="trie-figure">
            <h4 id="trie">{t(text.trie)}</h4>
            <div
              class="trie-box"
              role="img"
              aria-labelledby="trie"
              tabIndex={0}
              {...wordAttributes(play)}
              dir={isRightToLeft(trie) ? 'rtl' : 'ltr'}
            >
              <TrieDrawing trie={trie} answers={answers} />
            </div>
          </div>
        </div>
      </Scroller>
      <Actions>
        <NextButton
          label={text.nextRound}
          isLast={session.isAtEndOfRun}
          onClick={() => session.next()}
        />
      </Actions>
    </div>
  );
}
