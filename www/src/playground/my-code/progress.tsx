/** Without a `share`, the bar does not say how much is done. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <div class="progress stack">
      <p>{label}</p>
      <progress aria-label={label} value={share} />
    </div>
  );
}
