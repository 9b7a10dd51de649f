import type { Signal } from '@preact/signals';
import { logicText as text } from '../../../languages/game-text.js';
import type { Translate } from '../../../languages/phrase.js';
import { useText } from '../../../shell/view/context.js';
import { Scroller } from '../../../shell/view/controls.js';
import { isGate } from '../../model/circuit.js';
import { gateOutput } from '../../model/gate-types.js';
import type { Gate } from '../../model/level.js';
import { nodeName, typeName } from '../describe.js';
import type { Face } from '../faces.js';
import type { Layout } from '../layout.js';

interface Props {
  layout: Layout;
  faces: readonly Face[];
  cursor: number;
}

const isNegated = (gate: Gate, face: Face) => !!gate.not !== face.pinned;

/** The circuit in notation, as the text before, of and after the focused gate. */
function expressionOf(t: Translate, { layout, faces, cursor }: Props): string[] {
  const not = `${t(text.not)} `;
  const write = (index: number): string => {
    const [node, face] = [layout.nodes[index]!, faces[index]!];
    if (!isGate(node)) return node.on ? '1' : '0';
    const inner = `${write(node.left)} ${typeName(t, face.type as Gate['type'])} ${write(node.right)}`;
    const whole = isNegated(node, face) ? `${not}(${inner})` : index === 0 ? inner : `(${inner})`;
    return index === cursor ? `|${whole}|` : whole;
  };
  // In capitals, the Spanish O would look like 0.
  return write(0).toLowerCase().split('|');
}

const INPUT_ROWS = [
  [false, false],
  [false, true],
  [true, false],
  [true, true],
] as const;

function TruthTable({ layout, faces, cursor }: Props) {
  const t = useText();
  const [gate, face] = [layout.nodes[cursor] as Gate, faces[cursor]!];
  const negated = isNegated(gate, face);
  // Marking a hidden gate's row would tell its output.
  const mayHold = (left: boolean, right: boolean) =>
    face.output !== null && (face.left ?? left) === left && (face.right ?? right) === right;
  const isCertain = face.left !== null && face.right !== null;
  return (
    <table>
      <caption>
        <b>{t(text.truthTable)}</b> {nodeName(t, layout, cursor)}: {negated && `${t(text.not)} `}
        {typeName(t, face.type as Gate['type'])}
      </caption>
      <thead>
        <tr>
          <th>{nodeName(t, layout, gate.left)}</th>
          <th>{nodeName(t, layout, gate.right)}</th>
          <th>{t(text.output)}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {INPUT_ROWS.map(([left, right]) => (
          <tr class={mayHold(left, right) ? 'current' : ''}>
            {[left, right, gateOutput(face.type as Gate['type'], negated, left, right)].map(
              (value) => (
                <td>{Number(value)}</td>
              ),
            )}
            <td>{mayHold(left, right) && t(isCertain ? text.now : text.maybe)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PanelProps extends Omit<Props, 'cursor'> {
  cursor: Signal<number>;
  /** The gate under the mouse, which the panel shows first. Only the panel renders when it moves. */
  hovered: Signal<number | undefined>;
}

export function Panel({ layout, faces, cursor, hovered }: PanelProps) {
  const t = useText();
  const props = { layout, faces, cursor: hovered.value ?? cursor.value };
  const [before, focused, after] = expressionOf(t, props);
  return (
    <div class="panel" id="panel">
      <TruthTable {...props} />
      <b>{t(text.expression)}</b>
      <Scroller label={t(text.expression)}>
        <p class="expression" translate={false}>
          {before}
          <mark>{focused}</mark>
          {after}
        </p>
      </Scroller>
    </div>
  );
}
