import { listed } from '../../../shared/base/wording.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { Banner } from '../../ui/messages.tsx';
import { useUnreadArt } from './unread-art.ts';

export function UnreadArtBanner() {
  const { folders, outOfReach } = useUnreadArt();
  if (folders.length > 0) {
    return (
      <Banner message={`Art outside the project’s folder has not been read: ${listed(folders)}`}>
        <ActionButton action="file.allowArt">Allow…</ActionButton>
      </Banner>
    );
  }
  if (outOfReach.length === 0) return null;
  const flags = outOfReach.map((folder) => `--allow "${folder}"`).join(' ');
  return <Banner message={`To read this project’s other art, run "flipbake edit" with ${flags}`}>{null}</Banner>;
}
