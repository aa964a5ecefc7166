import { useTyping } from '../ui/typing.ts';
import { keepArtLoaded } from './art/needed-art.ts';
import { keepPartsFitted } from './art/part-art.ts';
import { keepSourcesCompared } from './art/reviews.ts';
import { watchArt } from './art/watch-art.ts';
import { tentatively } from './document/editor.ts';
import { startDocumentsInEdit } from './modes/switch-mode.ts';
import { playhead } from './playback/playhead.ts';
import { playSoundsWithPlayhead } from './sound/sound-track.ts';
import { watchSounds } from './sound/sounds.ts';
import { stopSoundsOnMute } from './sound/speaker.ts';
import { followTheme } from './view/follow-theme.ts';
import { adoptPreferences } from './view/preferences.ts';

/** Starts what every feature relies on: the art, the playhead and the mode follow the document from here on. */
export function startCore(storedPreferences: unknown): void {
  adoptPreferences(storedPreferences);
  useTyping.setState({ tentatively });
  followTheme();
  keepArtLoaded();
  keepSourcesCompared();
  keepPartsFitted();
  void watchArt();
  void watchSounds();
  stopSoundsOnMute();
  playSoundsWithPlayhead();
  playhead.followEditor();
  startDocumentsInEdit();
}
