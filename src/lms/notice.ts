import { factsOf, supportedLanguage } from '../languages/language.js';
import { translator, type Phrase } from '../languages/phrase.js';

/** Set through the style object, which a strict CSP allows. Its colours suit any page. */
const BOX_STYLE: Partial<CSSStyleDeclaration> = {
  margin: '0 0 8px',
  padding: '10px 14px',
  border: '1px solid #b97a00',
  borderRadius: '12px',
  background: '#fff6e0',
  color: '#1c2433',
  lineHeight: '1.4',
};

/** A message from the bridge to the player. It may be given before there is a game to put it by. */
export function createNotice() {
  const region = document.createElement('div');
  region.setAttribute('role', 'alert');
  let game: Element | undefined;
  let shown: Phrase | null = null;

  function render() {
    if (!game || !shown) return region.replaceChildren();
    const box = document.createElement('p');
    const language = supportedLanguage(game.closest('[lang]')?.getAttribute('lang') ?? '') ?? 'en';
    box.lang = language;
    box.dir = factsOf(language).direction;
    box.textContent = translator(language)(shown);
    Object.assign(box.style, BOX_STYLE);
    region.replaceChildren(box);
  }

  return {
    placeBefore(element: Element) {
      game = element;
      game.before(region);
      render();
    },

    /** `null` takes the message away. The same one isn't announced twice in a row. */
    show(text: Phrase | null) {
      if (text === shown) return;
      shown = text;
      render();
    },
  };
}
