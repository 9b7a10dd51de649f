// The least that any element built on Preact and its signals could load.
import { signal } from '@preact/signals';
import { h, render } from 'preact';

customElements.define(
  'empty-element',
  class extends HTMLElement {
    connectedCallback() {
      render(h('div', null, signal('')), this.attachShadow({ mode: 'open' }));
      this.dispatchEvent(new Event('game-ready', { bubbles: true }));
    }
  },
);
