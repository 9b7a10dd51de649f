import ts from 'typescript';

/** What these files declare is seen by hosts, or read from teachers' files. */
const PUBLIC_FILE =
  /src\/(core\/contract|entries\/.*|[\w-]+\/options|logic-tree\/model\/level)\.ts$/;

const REFLECTION = /^(Object\.(keys|entries)|JSON\.stringify)$/;

const isInner = ({ fileName }) => /(?<!\.d)\.tsx?$/.test(fileName) && !PUBLIC_FILE.test(fileName);

/** The browser calls an element's callbacks by name, though no type declares them. */
const isPublicMember = (node) =>
  (ts.isTypeElement(node) && !isInner(node.getSourceFile())) ||
  (ts.isClassElement(node) && node.parent.heritageClauses?.[0].getText() === 'extends HTMLElement');

/**
 * The property names that only our own code ever sees, as the type checker finds them. A name is
 * left out if, anywhere in the program, it is declared by the browser, a library or the public
 * contract, is looked up without a declaration, or can be reached as a string.
 */
export function innerNames(entry) {
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram([entry, 'src/modules.d.ts'], options);
  const checker = program.getTypeChecker();
  const names = new Set();
  const kept = new Set();

  const variants = (type) => (type?.isUnion() ? type.types : type ? [type] : []);
  const isForeign = (symbol) => symbol.declarations?.some((node) => !isInner(node.getSourceFile()));

  function lookedUp(name, type) {
    const symbols = variants(type).flatMap(
      (one) => checker.getApparentType(one).getProperty(name) ?? [],
    );
    (symbols.length > 0 && !symbols.some(isForeign) ? names : kept).add(name);
  }

  /** An object that is handed over keeps the names that its receiver doesn't declare as ours. */
  function handedOver(expression) {
    const receivers = variants(checker.getContextualType(expression));
    for (const type of variants(checker.getTypeAtLocation(expression))) {
      for (const property of type.flags & ts.TypeFlags.Object ? type.getProperties() : []) {
        const declared = receivers.flatMap((receiver) => receiver.getProperty(property.name) ?? []);
        const isLoose = declared.length === 0 && receivers.some((one) => one.getStringIndexType());
        (isLoose || isForeign(property) || declared.some(isForeign) ? kept : names).add(
          property.name,
        );
      }
    }
  }

  function keepAll(expression, namesIn) {
    for (const name of variants(checker.getTypeAtLocation(expression)).flatMap(namesIn))
      kept.add(name);
  }

  function visit(node) {
    const { parent } = node;
    if (ts.isImportDeclaration(node)) return;
    if (ts.isElementAccessExpression(node))
      keepAll(node.argumentExpression, (type) => [type.value]);
    if (node.operatorToken?.kind === ts.SyntaxKind.InKeyword)
      keepAll(node.left, (type) => [type.value]);
    if (ts.isCallExpression(node) && REFLECTION.test(node.expression.getText())) {
      keepAll(node.arguments[0], (type) => type.getProperties().map(({ name }) => name));
    }
    if (isPublicMember(node)) kept.add(node.name?.text);
    if (ts.isPropertyAccessExpression(node)) {
      lookedUp(node.name.text, checker.getTypeAtLocation(node.expression));
    } else if (
      ts.isBindingElement(node) &&
      ts.isObjectBindingPattern(parent) &&
      !node.dotDotDotToken
    ) {
      lookedUp((node.propertyName ?? node.name).text, checker.getTypeAtLocation(parent));
    } else if (ts.isJsxAttribute(node)) {
      lookedUp(node.name.getText(), checker.getContextualType(parent));
    }
    if (ts.isObjectLiteralExpression(node) || (ts.isExpression(node) && isHandedOver(node)))
      handedOver(node);
    ts.forEachChild(node, visit);
  }

  const isHandedOver = (node) =>
    ts.isJsxSpreadAttribute(node.parent) ||
    ts.isJsxExpression(node.parent) ||
    node.parent.arguments?.includes(node);

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return new Set([...names].filter((name) => !kept.has(name)));
}
