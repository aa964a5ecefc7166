import { RotateCcw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../shared/base/errors.ts';
import { Button } from './Button.tsx';

interface GuardProps {
  /** Names the contents at the start of a sentence: "The stage". */
  name: string;
  /** How the error is laid out: filling a `panel`, on one line in a `bar`, or floating for a `popup`. */
  shape?: 'panel' | 'bar' | 'popup';
  children: ReactNode;
}

/** An error boundary. It keeps an error in one area of the window from breaking the rest, and offers to try again. */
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
