import type { VNode } from 'preact';
import type { PageProps } from '../shell/address.js';
import { useWords } from '../shell/settings.js';

export function WorkshopPage(_props: PageProps): VNode {
  return <h1>{useWords().web.pages.workshop}</h1>;
}
