import type { VNode } from 'preact';

interface GaugeProps {
  kind: 'life' | 'mana';
  label: string;
  value: number;
  most: number;
}

export function Gauge({ kind, label, value, most }: GaugeProps): VNode {
  return (
    <p class={`game-gauge ${kind}`} style={{ '--share': Math.max(0, value) / most }}>
      <span>{label}</span> <b>{`${Math.max(0, value)}/${most}`}</b>
    </p>
  );
}
