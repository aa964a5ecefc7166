import { Film } from 'lucide-react';
import { basename, dirname } from '../../../shared/base/path.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import logo from '../../ui/logo.svg';
import { attempt } from '../../ui/notices.ts';
import { openProject, useRecent } from '../project/index.ts';

const RECENT_SHOWN = 5;

/** The empty window. */
export function Welcome() {
  const recent = useRecent((state) => state.paths).slice(0, RECENT_SHOWN);
  return (
    <div className="welcome">
      <div className="welcome-card">
        <img src={logo} alt="" width={72} height={72} />
        <h2>Drop a folder of art here</h2>
        <p className="muted">Or a sprite sheet, an .aseprite file, an atlas, a GIF or a project.</p>
        <div className="welcome-buttons">
          <ActionButton action="file.open" look="primary" />
          <ActionButton action="file.importFolder" />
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
