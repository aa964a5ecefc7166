import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useQuestion } from './questions.ts';

export function QuestionDialog() {
  const question = useQuestion((state) => state.question);
  if (!question) return null;
  const { title, message, choices, details, answer } = question;
  return (
    <Dialog key={title} title={title} className="question" onClose={() => answer(undefined)}>
      <p className="muted">{message}</p>
      {details.length > 0 && (
        <ul>
          {details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        {choices.map(({ label, value, look }) => (
          <Button
            key={value}
            look={look}
            data-default={look === 'primary' || undefined}
            // The second click of a double click was meant for whatever raised the question.
            onClick={(event) => event.detail < 2 && answer(value)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
