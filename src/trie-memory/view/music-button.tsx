import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { memoryText as text } from '../../languages/game-text.js';
import { useController, useText } from '../../shell/view/context.js';
import { Button } from '../../shell/view/controls.js';
import { playLoop, playTrack, type Stop } from '../music/players.js';

const NOTES =
  'M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0';
const PAUSE = 'M9 6v12M15 6v12';

export function MusicButton() {
  const t = useText();
  const { attributes, notice } = useController();
  const music = attributes.value('music') as string | null;
  const playing = useSignal<Stop | null>(null);

  function stop() {
    playing.value?.();
    playing.value = null;
  }

  function fail() {
    stop();
    notice.value = text.musicFailed;
  }

  // Browsers allow sound only from within the press itself.
  function play() {
    try {
      playing.value = music ? playTrack(music, fail) : playLoop();
    } catch {
      fail();
    }
  }

  useLayoutEffect(() => stop, [music]);

  if (music === 'off') return null;
  return (
    <Button
      look="icon-only"
      part="music"
      icon={playing.value ? PAUSE : NOTES}
      label={t(playing.value ? text.pauseMusic : text.playMusic)}
      onClick={playing.value ? stop : play}
    />
  );
}
