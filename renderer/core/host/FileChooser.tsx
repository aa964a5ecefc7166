import { CornerLeftUp, FileImage, Film, Folder, Package } from 'lucide-react';
import { type FormEvent, useCallback, useEffect, useState } from 'react';
import { BLOB_EXTENSION, isBlobPath } from '../../../shared/bake/blob/read-blob.ts';
import { messageOf } from '../../../shared/base/errors.ts';
import { basename, dirname, extname, join, relative } from '../../../shared/base/path.ts';
import { compareNames } from '../../../shared/base/sorting.ts';
import type { FileKind } from '../../../shared/host/messages.ts';
import { ART_EXTENSIONS } from '../../../shared/import/formats/art.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { PROJECT_EXTENSION } from '../../../shared/project/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { type FileChoice, useFileChoice } from './file-choice.ts';
import { server } from './server.ts';
import './file-chooser.css';
import { SOUND_EXTENSIONS } from '../../../shared/project/sounds.ts';

const ART = ART_EXTENSIONS.map((extension) => `.${extension}`);

const KINDS: Record<FileKind, { title: string; extensions: string[] }> = {
  project: { title: 'Open a project', extensions: [PROJECT_EXTENSION] },
  art: { title: 'Import art', extensions: ART },
  sound: { title: 'Choose a sound', extensions: SOUND_EXTENSIONS.map((extension) => `.${extension}`) },
  folder: { title: 'Choose a folder', extensions: [] },
  destination: { title: 'Export into a folder', extensions: [] },
  any: { title: 'Open a project, art or a blob', extensions: [PROJECT_EXTENSION, BLOB_EXTENSION, ...ART] },
};

type Listing = Awaited<ReturnType<typeof server.listFolder>>;

/** The innermost folder above `path` that can be listed. Undefined stands for the served folder. */
async function nearestFolder(path: string | undefined): Promise<string | undefined> {
  const folder = path && dirname(path);
  if (!folder || folder.length >= path.length) return undefined;
  return server.listFolder({ path: folder }).then(
    () => folder,
    () => nearestFolder(folder),
  );
}

/** The browser host's replacement for the system's file dialogs. It shows only the served folder. */
export function FileChooser() {
  const choice = useFileChoice((state) => state.choice);
  return choice ? <Chooser {...choice} /> : null;
}

function Chooser({ kind, purpose, saveAs, finish }: FileChoice) {
  const [listing, setListing] = useState<Listing>();
  const [problem, setProblem] = useState('');
  const [name, setName] = useState(saveAs ? basename(saveAs) : '');

  const enter = useCallback(async (path?: string) => {
    try {
      setListing(await server.listFolder({ path }));
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }, []);
  const near = saveAs ?? purpose?.near;
  useEffect(() => void nearestFolder(near).then(enter), [enter, near]);

  const entries = (listing?.entries ?? [])
    .filter((entry) => entry.isFolder || KINDS[kind].extensions.includes(extname(entry.name).toLowerCase()))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compareNames(a.name, b.name));
  const fileName = isProjectPath(name) ? name.trim() : name.trim() + PROJECT_EXTENSION;

  function choose(entry: Listing['entries'][number], folder: string) {
    if (entry.isFolder) void enter(join(folder, entry.name));
    else if (saveAs) setName(entry.name);
    else finish([join(folder, entry.name)]);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (/[/\\]/.test(name)) setProblem('A name cannot hold a slash. Choose the folder in the list.');
    else if (listing) finish([join(listing.path, saveAs ? fileName : name.trim())]);
  }

  return (
    <Dialog title={saveAs ? 'Save the project' : (purpose ?? KINDS[kind]).title} onClose={() => finish([])}>
      <form className="chooser" onSubmit={save}>
        {saveAs && (
          <input
            className="input"
            aria-label="File name"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        <p className="muted clipped">{listing && join(basename(listing.root), relative(listing.root, listing.path))}</p>
        <div className="chooser-list">
          {listing && listing.path !== listing.root && (
            <button type="button" className="list-button" onClick={() => enter(dirname(listing.path))}>
              <CornerLeftUp /> Up one folder
            </button>
          )}
          {listing &&
            entries.map((entry) => (
              <button
                key={entry.name}
                type="button"
                className="list-button"
                onClick={() => choose(entry, listing.path)}
              >
                {entry.isFolder ? (
                  <Folder />
                ) : isProjectPath(entry.name) ? (
                  <Film />
                ) : isBlobPath(entry.name) ? (
                  <Package />
                ) : (
                  <FileImage />
                )}
                <span className="clipped">{entry.name}</span>
              </button>
            ))}
          {listing && entries.length === 0 && !saveAs && KINDS[kind].extensions.length > 0 && (
            <p className="hint">Nothing to open in this folder.</p>
          )}
        </div>
        {kind === 'destination' && (
          <input
            className="input"
            aria-label="New folder"
            placeholder="A new folder in this one, if you like"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <div className="dialog-buttons">
          <Button onClick={() => finish([])}>Cancel</Button>
          {kind === 'folder' && listing && (
            <Button look="primary" onClick={() => finish([listing.path])}>
              Choose this folder
            </Button>
          )}
          {kind === 'destination' && (
            <Button type="submit" look="primary" disabled={!listing}>
              {name.trim() ? 'Choose the new folder' : 'Choose this folder'}
            </Button>
          )}
          {saveAs && (
            <Button type="submit" look="primary" disabled={!listing || name.trim() === ''}>
              Save
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
