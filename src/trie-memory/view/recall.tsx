import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { memoryText as text } from '../../languages/game-text.js';
import { useText } from '../../shell/view/context.js';
import { Actions, Button, Spoken, UNDO } from '../../shell/view/controls.js';
import type { Declined } from '../model/answers.js';
import { WORDS_PER_ROUND } from '../model/deck.js';
import { popAll } from '../model/stack.js';
import { Quoting } from './notes.js';
import { wordAttributes, type MemoryProps } from './props.js';

const REASONS = { repeat: text.repeat, full: text.full, 'too-long': text.tooLong };

/** Safari ends a composition before the key that ended it, and marks that key with this code. */
const IME_KEY_CODE = 229;

export function Recall({ session }: MemoryProps) {
  const t = useText();
  const field = useRef<HTMLInputElement>(null);
  const declined = useSignal<Declined | undefined>(undefined);
  const { play } = session.run.value;
  const answers = [...popAll(play.answers)];

  // As properties, browsers disagree on these: to some, `autocorrect = 'off'` means on.
  useLayoutEffect(() => {
    for (const aid of ['autocomplete', 'autocorrect', 'autocapitalize'])
      field.current!.setAttribute(aid, 'off');
    field.current!.setAttribute('spellcheck', 'false');
  }, []);

  function add() {
    const typed = field.current!.value;
    const refused = session.rules.withAnswers(session.run.value.play, typed).declined;
    session.act({ kind: 'answer', typed });
    declined.value = refused[0];
    // What didn't fit stays in the field, to be mended or added later.
    const unplaced = refused.filter(({ reason }) => reason !== 'repeat');
    field.current!.value = unplaced.map(({ answer }) => answer).join(', ');
    field.current!.focus();
  }

  function takeBack() {
    declined.value = undefined;
    session.act({ kind: 'take-back' });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    add();
  }

  return (
    <div class="screen round recall">
      <h3>
        <label for="answer">{t(text.recall)}</label>
      </h3>
      <div class="answer-row">
        <input
          ref={field}
          id="answer"
          part="answer"
          type="text"
          enterkeyhint="enter"
          onKeyDown={onKeyDown}
          {...wordAttributes(play)}
          data-arrival
        />
        <Button onClick={add}>{t(text.add)}</Button>
      </div>
      {/* Up here, a phone's keyboard doesn't cover Check, and a late press of the last screen's button doesn't hit it. */}
      <Actions>
        <Button icon={UNDO} unavailable={answers.length === 0} onClick={takeBack}>
          {t(text.takeBack)}
        </Button>
        <Button
          look="primary"
          part="check"
          onClick={() => session.act({ kind: 'check', typed: field.current!.value })}
        >
          {t(text.check)}
        </Button>
      </Actions>
      <p class={declined.value ? 'facts declined' : 'facts'} role="status">
        {declined.value ? (
          <Quoting
            phrase={REASONS[declined.value.reason]}
            words={{ answer: declined.value.answer }}
            play={play}
          />
        ) : (
          t(text.stack, { count: answers.length })
        )}
        {!declined.value && answers[0] && <Spoken {...wordAttributes(play)}> {answers[0]}</Spoken>}
      </p>
      <ol class="stack" aria-label={t(text.stack, { count: answers.length })}>
        {Array.from({ length: WORDS_PER_ROUND - answers.length }, (_, slot) => (
          <li key={slot} class="slot" aria-hidden="true" />
        ))}
        {answers.map((answer) => (
          <li key={`answer ${answer}`} {...wordAttributes(play)}>
            {answer}
          </li>
        ))}
      </ol>
    </div>
  );
}
