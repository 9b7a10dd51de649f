import { change, language, say, startOver } from '../store.js';
import * as text from '../strings/page.js';
import { FileButton, LanguageSelect } from './controls.js';

export function Header() {
  return (
    <header>
      <div>
        <p class="brand" translate={false}>
          tree-games
        </p>
        <h1>{say(text.title)}</h1>
        <p class="muted">{say(text.lead)}</p>
      </div>
      <div class="row">
        <FileButton>{say(text.openSaved)}</FileButton>
        <button type="button" onClick={startOver}>
          {say(text.startOver)}
        </button>
        <LanguageSelect
          aria-label={say(text.pageLanguage)}
          value={language.value}
          onChoose={(pageLanguage) => change({ pageLanguage })}
        />
      </div>
    </header>
  );
}
