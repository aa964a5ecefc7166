import { CircleCheck, File, FileImage, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { formatBytes } from '../../../shared/bake/summary.ts';
import { plural } from '../../../shared/base/wording.ts';
import { LOST_DATA_PREFIX } from '../../../shared/export/writers/common/job.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import { cancelJobs } from '../../core/worker/client.ts';
import { shownJob, useJobs } from '../../core/worker/jobs.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyHint } from '../../ui/panel-layout.tsx';
import { exportedFiles, prepareAgain, useExport } from './exporting.ts';

/** An export of numbered frames can have thousands of files. */
const MOST_LISTED = 300;

const isPicture = ({ name }: BakedFile) => /\.(a?png|gif)$/.test(name);

/** The files that would be written, one of them as a viewer shows it, and what the format cannot keep. */
export function ExportResult() {
  const { prepared, pageName, problem, isPreparing } = useExport();
  const share = useJobs((state) => shownJob(state)?.share);
  const [chosen, setChosen] = useState({ name: '', clicks: 0 });
  const files = prepared ? exportedFiles(prepared, pageName) : [];
  const shown = files.find(({ name }) => name === chosen.name) ?? files.find(isPicture);
  const total = formatBytes(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
  return (
    <div className="export-result" aria-busy={isPreparing}>
      <div className="export-preview">
        {shown && <Preview key={chosen.clicks} file={shown} />}
        {prepared && !shown && <EmptyHint text="None of these files is a picture." />}
        {problem && (
          <div role="alert">
            <EmptyHint icon={TriangleAlert} text={problem}>
              <Button onClick={prepareAgain}>Try again</Button>
            </EmptyHint>
          </div>
        )}
        {isPreparing && (
          <span className="job-status popup">
            Preparing… <progress aria-label="Preparing the export" value={share} />
            <button type="button" onClick={cancelJobs}>
              Stop
            </button>
          </span>
        )}
      </div>
      <section className="export-files" aria-label="Files">
        <h3>{prepared ? `${plural(files.length, 'file')}, ${total}` : 'Files'}</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <div tabIndex={0}>
          {files.slice(0, MOST_LISTED).map((file) => (
            <button
              key={file.name}
              type="button"
              className="list-button"
              title={isPicture(file) ? `Show ${file.name} from its start` : file.name}
              disabled={!isPicture(file)}
              aria-current={file === shown}
              onClick={() => setChosen({ name: file.name, clicks: chosen.clicks + 1 })}
            >
              {isPicture(file) ? <FileImage /> : <File />}
              <span className="clipped spacer">
                <bdi>{file.name}</bdi>
              </span>
              <span className="muted">{formatBytes(file.bytes.length)}</span>
            </button>
          ))}
          {files.length > MOST_LISTED && <p className="hint">and {files.length - MOST_LISTED} more</p>}
        </div>
      </section>
      <section className="export-losses" aria-label="Not kept">
        <h3>What changes in this format</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <div tabIndex={0}>{prepared && <Losses notices={prepared.notices} />}</div>
      </section>
    </div>
  );
}

/** A GIF or APNG is not expected to hold game data. For those, only losses that change the picture are warnings. */
function Losses({ notices }: { notices: string[] }) {
  const isAnimatedImage = usePreferences(({ export: { kind } }) => kind === 'gif' || kind === 'apng');
  const expected = notices.filter((notice) => isAnimatedImage && notice.startsWith(LOST_DATA_PREFIX));
  const warnings = notices.filter((notice) => !expected.includes(notice));
  return (
    <>
      {warnings.map((notice) => (
        <p key={notice}>
          <TriangleAlert /> {notice}
        </p>
      ))}
      {warnings.length === 0 && (
        <p>
          <CircleCheck className="fine" />{' '}
          {isAnimatedImage ? 'Every frame is kept as it is drawn.' : 'Nothing to report.'}
        </p>
      )}
      {expected.length > 0 && (
        <details className="muted">
          <summary>Data for a game is left out</summary>
          {expected.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </details>
      )}
    </>
  );
}

/** Shows the file's own bytes through the browser's decoder, at their true size if that fits. */
function Preview({ file: { name, bytes } }: { file: BakedFile }) {
  const [url, setUrl] = useState<string>();
  const [size, setSize] = useState({ text: '', isShrunk: false });
  useEffect(() => {
    const created = URL.createObjectURL(new Blob([bytes.slice()]));
    setUrl(created);
    return () => URL.revokeObjectURL(created);
  }, [bytes]);
  return (
    <figure>
      <img
        src={url}
        alt={`Preview of ${name}`}
        data-shrunk={size.isShrunk}
        onLoad={({ currentTarget: { naturalWidth, naturalHeight, width } }) =>
          setSize({ text: `${naturalWidth} × ${naturalHeight}`, isShrunk: width < naturalWidth })
        }
      />
      <figcaption className="muted clipped">
        {name} · {size.text}
        {size.isShrunk && ', shown smaller'}
      </figcaption>
    </figure>
  );
}
