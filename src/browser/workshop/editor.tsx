import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, type Line } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, ViewPlugin } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../../core/errors.js';
import { explainFault, faultSentence } from '../../display/explain.js';
import { KEYWORDS } from '../../dungeon/format/keywords.js';
import { useWords } from '../shell/settings.js';

const inks = new MatchDecorator({
  regexp: new RegExp(`#.*|\\b(${Object.keys(KEYWORDS).join('|')})\\b`, 'gi'),
  decoration: ([, keyword]) => Decoration.mark({ class: keyword ? `keyword ${keyword.toLowerCase()}` : 'comment' }),
});
const colouring = ViewPlugin.define(
  (view) => ({
    marks: inks.createDeco(view),
    update(update): void {
      this.marks = inks.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);
const naming = new Compartment();

interface EditorProps {
  /** Read once: from then on the editor holds the text. */
  text: string;
  faults: readonly Fault[] | undefined;
  severity: 'error' | 'warning';
  onType(text: string): void;
}

/** The map's text. Each fault is marked on its line, and spelt out underneath. */
export function Editor({ text, faults, severity, onType }: EditorProps): VNode {
  const words = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useLayoutEffect(() => {
    const view = new EditorView({
      doc: text,
      parent: frame.current as HTMLElement,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        colouring,
        naming.of([]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onType(state.doc.toString())),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const marks = (faults ?? []).map((fault): Diagnostic => {
      const { from, to } = lineOf(view, fault);
      return { from, to, severity, message: faultSentence(fault, words) };
    });
    const name = EditorView.contentAttributes.of({ 'aria-label': words.web.workshop.text.title, tabindex: '0' });
    view.dispatch(setDiagnostics(view.state, marks), { effects: naming.reconfigure(name) });
  }, [faults, words]);

  const goTo = (fault: Fault): void => {
    const view = editor.current as EditorView;
    view.dispatch({ selection: { anchor: lineOf(view, fault).to }, scrollIntoView: true });
    view.focus();
  };

  return (
    <>
      <div ref={frame} class="editor" />
      {faults && faults.length > 0 && (
        <ul class={`faults ${severity}`}>
          {faults.map((fault) => (
            <li key={fault}>
              <button type="button" onClick={() => goTo(fault)}>
                {explainFault(fault, words)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function lineOf({ state: { doc } }: EditorView, { line = 1 }: Fault): Line {
  return doc.line(Math.min(line, doc.lines));
}
