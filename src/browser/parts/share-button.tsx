import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWords } from '../shell/settings.js';
import { Button } from './button.js';
import { Dialog } from './dialog.js';

interface ShareProps {
  /** Gives nothing when there is no link to share, having said why. */
  link(): string | undefined | Promise<string | undefined>;
  children: ComponentChildren;
}

/** Copies a link, and shows it too, because a browser may refuse the clipboard. */
export function ShareButton({ link, children }: ShareProps): VNode {
  const say = useWords().web.common;
  const [shared, setShared] = useState<{ url: string; title: string }>();
  const share = async (): Promise<void> => {
    const url = await link();
    if (url === undefined) return;
    try {
      await navigator.clipboard.writeText(url);
      setShared({ url, title: say.linkCopied });
    } catch {
      setShared({ url, title: say.copyByHand });
    }
  };
  const close = (): void => setShared(undefined);
  return (
    <>
      <Button onClick={share}>{children}</Button>
      {shared && (
        <Dialog title={shared.title} onClose={close}>
          <input
            type="text"
            readOnly
            aria-label={shared.title}
            value={shared.url}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button kind="main" onClick={close}>
            {say.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}
