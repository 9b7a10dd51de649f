import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { factsOf, type Language } from '../../languages/language.js';
import { openChosenFiles } from '../intake.js';

/** A browser takes many seconds to lay out a text box that holds a whole dictionary. */
export const MAX_BOX_LENGTH = 50_000;

/** For when the pressed button is about to leave the page, and focus must not go with it. */
export const focusEditor = () => document.getElementById('content')?.focus();

interface StepProps {
  number: number;
  heading: string;
  aside?: string;
  children: ComponentChildren;
}

export function Step({ number, heading, aside, children }: StepProps) {
  const id = `step-${number}`;
  return (
    <section class={`step ${id}`} aria-labelledby={id}>
      <h2 id={id}>
        <span class="number">{number}</span>{' '}
        <span>
          {heading} {aside && <small>({aside})</small>}
        </span>
      </h2>
      {children}
    </section>
  );
}

/** What ties a control to its label, help and error. */
interface Ties {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface LabelledProps {
  label: string;
  help?: string;
  error?: string;
  children: (ties: Ties) => ComponentChildren;
}

export function Labelled({ label, help, error, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': Boolean(error) })}
      <div id={`${id}-about`} aria-live="polite">
        {error ? <p class="error">{error}</p> : help && <p class="help">{help}</p>}
      </div>
    </div>
  );
}

interface TickProps {
  /** Ticks with a group are radio buttons, and the others checkboxes. */
  group?: string;
  class?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Tick({ group, class: look = 'tick', checked, onChange, children }: TickProps) {
  return (
    <label class={look}>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={({ currentTarget: input }) => {
          const wanted = input.checked;
          // It shows the draft, which may not take the change.
          if (!group) input.checked = checked;
          onChange(wanted);
        }}
      />
      {children}
    </label>
  );
}

interface LanguageSelectProps extends Partial<Ties> {
  'aria-label'?: string;
  among: Language[];
  value: Language;
  onChoose: (language: Language) => void;
}

export function LanguageSelect({ among, onChoose, ...attributes }: LanguageSelectProps) {
  return (
    <select {...attributes} onChange={(event) => onChoose(event.currentTarget.value)}>
      {among.map((language) => (
        <option key={language} value={language} lang={language}>
          {factsOf(language).name}
        </option>
      ))}
    </select>
  );
}

interface FileButtonProps {
  multiple?: boolean;
  look?: 'primary';
  children: ComponentChildren;
}

export function FileButton({ multiple, look, children }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again, after mending it, would be no change.
    input.value = '';
    void openChosenFiles(files);
  }
  return (
    <>
      <button type="button" class={look} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" multiple={multiple} hidden onChange={open} />
    </>
  );
}
