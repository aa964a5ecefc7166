import { basename, dirname, isAbsolute } from '../../../shared/base/path.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { settledProject } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { Banner } from '../../ui/messages.tsx';
import { attempt, notify } from '../../ui/notices.ts';
import { suggestedPath } from './saving.ts';

function download(): void {
  const path = suggestedPath();
  const link = document.createElement('a');
  link.download = basename(path);
  link.href = URL.createObjectURL(new Blob([serializeProject(settledProject(), path)]));
  link.click();
  if (isAbsolute(path)) notify(`Move the download into ${dirname(path)}, where it finds its art.`);
}

/** Shown in a browser while its server is gone. */
export function ServerBanner() {
  return (
    <Banner message="“flipbake edit” has stopped. To save, keep this tab open and run the same command again.">
      <Button onClick={() => attempt(download)}>Download the project</Button>
    </Banner>
  );
}
