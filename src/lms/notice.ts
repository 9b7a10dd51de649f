import { factsOf, supportedLanguage } from '../languages/language.js';
import { translator, type Phrase } from '../languages/phrase.js';

/** Set through the style object, which a strict CSP allows. Its colours suit any page. */
const BOX_STYLE: Partial<CSSStyleDeclaration> = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '10px',
  margin: '0 0 8px',
  padding: '8px 14px',
  border: '1px solid #b97a00',
  borderRadius: '12px',
  background: '#fff6e0',
  color: '#1c2433',
  fontSize: '0.9em',
  lineHeight: '1.35',
};

const BUTTON_STYLE: Partial<CSSStyleDeclaration> = {
  minHeight: '44px',
  padding: '4px 12px',
  border: '1px solid #b97a00',
  borderRadius: '10px',
  background: '#fff',
  color: 'inherit',
  font: 'inherit',
  fontWeight: '600',
  cursor: 'pointer',
};

interface Action {
  readonly label: Phrase;
  readonly act: () => void;
}

export type Notice = ReturnType<typeof createNotice>;

/** A message from the bridge to the player. It may be given before there is a game to put it by. */
export function createNotice() {
  const region = document.createElement('div');
  region.setAttribute('role', 'alert');
  let game: Element | undefined;
  let shown: Phrase | null = null;
  let action: Action | undefined;

  function render() {
    if (!game || !shown) return region.replaceChildren();
    const language = supportedLanguage(game.closest('[lang]')?.getAttribute('lang') ?? '') ?? 'en';
    const t = translator(language);
    const box = document.createElement('p');
    Object.assign(box, { lang: language, dir: factsOf(language).direction, textContent: t(shown) });
    Object.assign(box.style, BOX_STYLE);
    if (action) {
      const button = box.appendChild(document.createElement('button'));
      Object.assign(button, { type: 'button', textContent: t(action.label), onclick: action.act });
      Object.assign(button.style, BUTTON_STYLE);
    }
    region.replaceChildren(box);
  }

  return {
    placeBefore(element: Element) {
      game = element;
      game.before(region);
      render();
    },

    /** `null` takes the message away. The same one isn't announced twice in a row. */
    show(text: Phrase | null, offered?: Action) {
      if (text === shown) return;
      shown = text;
      action = offered;
      render();
    },
  };
}
