import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';

type ButtonProps = Omit<ComponentProps<'button'>, 'class'> & {
  /** `main` is the one thing that a view most expects. `quiet` has no frame. */
  kind?: 'main' | 'plain' | 'quiet';
};

export function Button({ kind = 'plain', ...rest }: ButtonProps): VNode {
  return <button type="button" class={`button ${kind}`} {...rest} />;
}

export function FileButton({ onFile, children }: { onFile(file: File): void; children: ComponentChildren }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Or choosing the same file again would do nothing.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
