import { RotateCcw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../shared/base/errors.ts';
import { Button } from './Button.tsx';

interface GuardProps {
  /** What is inside, to begin a sentence: "The stage". */
  name: string;
  /** A `bar` has room for one line, and a `popup` has no place of its own. */
  shape?: 'panel' | 'bar' | 'popup';
  children: ReactNode;
}

/** Keeps a fault in one part of the window from taking down the rest, and offers to start that part again. */
export class Guard extends Component<GuardProps, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { fault: messageOf(error) };
  }

  override render() {
    const { name, shape = 'panel', children } = this.props;
    if (this.state.fault === undefined) return children;
    return (
      <div className={`stopped stopped-${shape} ${shape === 'popup' ? 'popup' : ''}`} role="alert">
        <TriangleAlert />
        <p>{name} ran into a problem. Your work is safe, and you can still save it.</p>
        <Button onClick={() => this.setState({ fault: undefined })}>
          <RotateCcw /> Try again
        </Button>
        <small>{this.state.fault}</small>
      </div>
    );
  }
}
