import { Film } from 'lucide-react';
import { basename, dirname } from 'pathe';
import { openProject } from '../files/project-files.ts';
import { useRecent } from '../files/recent.ts';
import { attempt } from '../state/notices.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import logo from './logo.svg';

const RECENT_SHOWN = 5;

/** The empty window. */
export function Welcome() {
  const recent = useRecent((state) => state.paths).slice(0, RECENT_SHOWN);
  return (
    <div className="welcome">
      <div className="welcome-card">
        <img src={logo} alt="" width={72} height={72} />
        <h2>Drop a sprite sheet here</h2>
        <p className="muted">Or an .aseprite file, an atlas, a GIF, a folder of frames, or a project.</p>
        <div className="welcome-buttons">
          <ActionButton action="file.open" look="primary" />
          <ActionButton action="file.sample">Try the sample</ActionButton>
        </div>
      </div>
      {recent.length > 0 && (
        <nav className="welcome-recent" aria-label="Recent projects">
          <h3 className="hint">Recent</h3>
          {recent.map((path) => (
            <button key={path} type="button" className="list-button" onClick={() => attempt(() => openProject(path))}>
              <Film />
              <span>{basename(path)}</span>
              <span className="muted clipped">{dirname(path)}</span>
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}
