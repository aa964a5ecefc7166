export type Total = [name: string, value: string | number, note: string];

/** The figures under the pages. */
export function Totals({ totals }: { totals: Total[] }) {
  return (
    <dl className="atlas-totals" aria-live="polite">
      {totals.map(([name, value, note]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>
            <strong>{value}</strong> <span className="muted">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
