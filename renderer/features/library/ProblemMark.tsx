import { TriangleAlert } from 'lucide-react';

export function ProblemMark({ text }: { text: string }) {
  return (
    <span className="row-mark problem" role="img" aria-label={text} title={text}>
      <TriangleAlert />
    </span>
  );
}
