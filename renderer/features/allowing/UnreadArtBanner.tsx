import { listed } from '../../../shared/base/wording.ts';
import { Button } from '../../ui/Button.tsx';
import { Banner } from '../../ui/messages.tsx';
import { attempt } from '../../ui/notices.ts';
import { allowUnreadArt, useUnreadArt } from './unread-art.ts';

export function UnreadArtBanner() {
  const { folders, outOfReach } = useUnreadArt();
  if (folders.length > 0) {
    return (
      <Banner message={`Art outside the project’s folder has not been read: ${listed(folders)}`}>
        <Button onClick={() => attempt(allowUnreadArt)}>Allow…</Button>
      </Banner>
    );
  }
  if (outOfReach.length === 0) return null;
  const flags = outOfReach.map((folder) => `--allow "${folder}"`).join(' ');
  return <Banner message={`To read this project’s other art, run "flipbake edit" with ${flags}`}>{null}</Banner>;
}
