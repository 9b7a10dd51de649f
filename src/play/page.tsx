import { render } from 'preact';
import { tagName } from '../core/definition.js';
import { excerpt } from '../core/input-error.js';
import { keyword } from '../core/options.js';
import { message, supportedLanguage, translate, type Language } from '../core/phrase.js';
import { games } from '../games.js';
import css from './page.css?inline';
import { declaredAttributes, gameNamed } from './query.js';
import * as text from './strings/problems.js';

function NoGame({ query, language }: { query: URLSearchParams; language: Language }) {
  const name = excerpt(query.get('game')?.trim() ?? '');
  const cause = name ? message(text.unknownGame, { name }) : message(text.missingGame);
  return (
    <div class="problem">
      <h1>{text.heading[language]}</h1>
      <p>{translate(cause, language)}</p>
      <ul>
        {games.map(({ id, title }) => (
          <li key={id}>
            <a href={`?${new URLSearchParams({ ...Object.fromEntries(query), game: id })}`}>
              ?game={id}
            </a>{' '}
            ({title[language]})
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Fills the page with the game that the query string describes. */
export function showPlayPage(query: URLSearchParams): void {
  const game = gameNamed(query.get('game'));
  const language = supportedLanguage(query.get('lang') || navigator.language) ?? 'en';
  const title = (game?.title ?? text.heading)[language];

  const page = document.documentElement;
  page.lang = language;
  page.dataset.theme = keyword(query.get('theme') ?? '');
  page.classList.toggle('framed', window.parent !== window);
  document.title = title;
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));

  const main = document.body.appendChild(document.createElement('main'));
  if (!game) return render(<NoGame query={query} language={language} />, main);

  const element = document.createElement(tagName(game));
  for (const [name, value] of Object.entries(declaredAttributes(game, (key) => query.get(key)))) {
    element.setAttribute(name, value);
  }
  render(<h1 class="unseen">{title}</h1>, main);
  main.append(element);
}
