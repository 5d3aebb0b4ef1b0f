import type { VNode } from 'preact';

export function FrontPage(): VNode {
  return <h1>Gargote</h1>;
}
