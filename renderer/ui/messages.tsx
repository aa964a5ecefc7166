/** The components that show notices and questions. */

import { CircleAlert, Info, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { attempt, dismiss, type Notice, useNotices } from './notices.ts';
import { useQuestion } from './questions.ts';

const SHOWN_MS = { info: 5000, error: 15_000 };

export function Notices() {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map((notice) => (
        <NoticeCard key={notice.message} notice={notice} />
      ))}
    </div>
  );
}

function NoticeCard({ notice }: { notice: Notice }) {
  const { offer } = notice;
  const [isBeingRead, setIsBeingRead] = useState(false);
  useEffect(() => {
    const timer = isBeingRead ? undefined : setTimeout(() => dismiss(notice), SHOWN_MS[notice.tone]);
    return () => clearTimeout(timer);
  }, [notice, isBeingRead]);

  return (
    <div
      className={`popup notice ${notice.tone}`}
      role={notice.tone === 'error' ? 'alert' : undefined}
      onPointerEnter={() => setIsBeingRead(true)}
      onPointerLeave={() => setIsBeingRead(false)}
    >
      {notice.tone === 'error' ? <CircleAlert /> : <Info />}
      <p>{notice.message}</p>
      {offer && (
        <Button className="offer" onClick={() => attempt(offer.run)}>
          {offer.label}
        </Button>
      )}
      <Button look="quiet" className="icon" aria-label="Dismiss" onClick={() => dismiss(notice)}>
        <X />
      </Button>
    </div>
  );
}

export function QuestionDialog() {
  const question = useQuestion((state) => state.question);
  if (!question) return null;
  const { title, message, choices, answer } = question;
  return (
    <Dialog title={title} onClose={() => answer(undefined)}>
      <p className="muted">{message}</p>
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        {choices.map(({ label, value, look }) => (
          <Button key={value} look={look} data-default={look === 'primary' || undefined} onClick={() => answer(value)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
