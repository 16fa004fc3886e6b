// The number of a board's rows or columns.
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/controls.tsx";
import type { Lang } from "../../ui/i18n.ts";
import { PAGE_ICONS } from "../frame/icons.ts";
import { words } from "./words.ts";

const SIDES = { least: 3, most: 64 };

interface SideStepperProps {
  lang: Lang;
  label: string;
  value: number;
  onChange(value: number): void;
}

/** A number that is being typed is not a size yet: "1" on the way to "12" would cut the board down. */
export function SideStepper({ lang, label, value, onChange }: SideStepperProps) {
  const say = words[lang];
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).valueAsNumber = value;
  }, [value]);
  const commit = (box: HTMLInputElement) => {
    const typed = Math.round(box.valueAsNumber);
    box.valueAsNumber = value;
    if (!Number.isNaN(typed)) onChange(Math.min(Math.max(typed, SIDES.least), SIDES.most));
  };
  return (
    <div class="stepper">
      <span class="row-name" aria-hidden="true">
        {label}
      </span>
      <IconButton
        path={PAGE_ICONS.fewer}
        label={say.fewer(label)}
        repeats
        isUsable={value > SIDES.least}
        onPress={() => onChange(value - 1)}
      />
      <input ref={input} type="number" aria-label={label} onChange={(event) => commit(event.currentTarget)} />
      <IconButton
        path={PAGE_ICONS.more}
        label={say.more(label)}
        repeats
        isUsable={value < SIDES.most}
        onPress={() => onChange(value + 1)}
      />
    </div>
  );
}
