import type { Session } from '../session.js';
import * as text from '../strings/screens.js';
import { useController, useText } from './context.js';
import { Actions, Button, Scroller } from './controls.js';

export function Manual({ session }: { session: Session }) {
  const t = useText();
  return (
    <div class="screen">
      <Scroller label={t(text.manual)} data-arrival>
        <div class="manual">
          {useController().game.manual.map(([heading, paragraph]) => (
            <div>
              <h3>{t(heading)}</h3>
              <p>{t(paragraph)}</p>
            </div>
          ))}
        </div>
      </Scroller>
      <Actions>
        <Button look="primary" onClick={() => session.closeManual()}>
          {t(text.back)}
        </Button>
      </Actions>
    </div>
  );
}
