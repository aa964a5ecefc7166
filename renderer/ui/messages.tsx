/** Notices and banners. They live in the status bar, whose size is fixed, so they cover nothing and move nothing. */

import './messages.css';
import { CircleAlert, Info, MessageSquareText, TriangleAlert, X } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { plural } from '../../shared/base/wording.ts';
import { Button } from './Button.tsx';
import { attempt, clearNotices, dismiss, hideNotice, type Notice, textOf, useNotices } from './notices.ts';

const SHOWN_MS = { info: 8000, error: 15_000 };
const WHEN = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** Stays for as long as something is wrong. Its children are the ways out. */
export function Banner({ message, children }: { message: string; children: ReactNode }) {
  return (
    <div className="banner" role="alert">
      <TriangleAlert />
      <p className="clipped" title={message}>
        {message}
      </p>
      {children}
    </div>
  );
}

/** The latest notice, in place of `children` for a while, and the button that lists them all. */
export function Notices({ children }: { children: ReactNode }) {
  const { notices, shown } = useNotices();
  const [isListOpen, setIsListOpen] = useState(false);
  if (isListOpen && notices.length === 0) setIsListOpen(false);
  const hasErrors = notices.some(({ tone }) => tone === 'error');
  return (
    <>
      <div className="notices" aria-live="polite">
        {shown && <LatestNotice notice={shown} onExpand={() => setIsListOpen(true)} />}
      </div>
      {!shown && children}
      <Popover.Root open={isListOpen} onOpenChange={setIsListOpen}>
        {notices.length > 0 && (
          <Popover.Trigger asChild>
            <Button look="quiet" className={`notice-count ${hasErrors ? 'error' : ''}`}>
              {hasErrors ? <CircleAlert /> : <MessageSquareText />}
              {plural(notices.length, 'message')}
            </Button>
          </Popover.Trigger>
        )}
        <Popover.Portal>
          <Popover.Content
            className="popup notice-list"
            aria-label="Messages"
            side="top"
            align="end"
            sideOffset={6}
            collisionPadding={8}
          >
            <NoticeList notices={notices} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </>
  );
}

const ToneIcon = ({ notice }: { notice: Notice }) => (notice.tone === 'error' ? <CircleAlert /> : <Info />);

const Offer = ({ notice: { offer } }: { notice: Notice }) =>
  offer && <Button onClick={() => attempt(offer.run)}>{offer.label}</Button>;

function LatestNotice({ notice, onExpand }: { notice: Notice; onExpand(): void }) {
  const [isBeingRead, setIsBeingRead] = useState(false);
  useEffect(() => {
    const timer = isBeingRead ? undefined : setTimeout(hideNotice, SHOWN_MS[notice.tone]);
    return () => clearTimeout(timer);
  }, [notice, isBeingRead]);

  return (
    <div
      key={notice.time}
      className={`notice ${notice.tone}`}
      role={notice.tone === 'error' ? 'alert' : undefined}
      onPointerEnter={() => setIsBeingRead(true)}
      onPointerLeave={() => setIsBeingRead(false)}
    >
      <ToneIcon notice={notice} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the count beside it opens the same list */}
      <p className="clipped" title={notice.message} onClick={onExpand}>
        {notice.message}
        {notice.details.length > 0 && <span className="first-detail"> {notice.details[0]}</span>}
      </p>
      {notice.details.length > 0 && <Button onClick={onExpand}>Details</Button>}
      <Offer notice={notice} />
    </div>
  );
}

function NoticeList({ notices }: { notices: Notice[] }) {
  return (
    <>
      <ul>
        {notices.toReversed().map((notice) => (
          <li key={textOf(notice)} className={notice.tone}>
            <ToneIcon notice={notice} />
            <p>{notice.message}</p>
            <Offer notice={notice} />
            <time className="muted">{WHEN.format(notice.time)}</time>
            <Button look="quiet" className="icon" aria-label="Dismiss" onClick={() => dismiss(notice)}>
              <X />
            </Button>
            {notice.details.length > 0 && (
              <ul className="notice-details">
                {[...new Set(notice.details)].map((detail) => (
                  <li key={detail}>{detail}</li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      <Button look="quiet" onClick={clearNotices}>
        Clear all
      </Button>
    </>
  );
}
