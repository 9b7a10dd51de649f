import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import {
  message,
  translate,
  type Language,
  type Phrase,
  type ValuesFor,
} from '../../core/phrase.js';
import type { Controller } from '../controller.js';

export const ControllerContext = createContext<Controller | null>(null);

export const useController = () => useContext(ControllerContext)!;

export const translator =
  (language: Language) =>
  <English extends string>(text: Phrase<English>, ...values: ValuesFor<English>) =>
    translate(message(text, ...values), language);

export type Translate = ReturnType<typeof translator>;

/** Puts phrases into the player's language. The component renders again when that changes. */
export const useText = (): Translate => translator(useController().language.value);
