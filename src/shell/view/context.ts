import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { translator, type Translate } from '../../languages/phrase.js';
import type { Controller } from '../controller.js';

export const ControllerContext = createContext<Controller | null>(null);

export const useController = () => useContext(ControllerContext)!;

/** Puts phrases into the player's language. The component renders again when that changes. */
export const useText = (): Translate => translator(useController().language.value);
