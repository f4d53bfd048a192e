/**
 * A browser that translates the page swaps its text nodes for new ones. React still holds the old ones, and the
 * DOM throws when it removes one or inserts before one. This makes both calls carry on instead.
 */
export function surviveTranslation(): void {
  const { removeChild, insertBefore } = Node.prototype;
  const isReplaced = (node: Node | null): boolean => node instanceof Text && !node.parentNode;
  Node.prototype.removeChild = function <T extends Node>(child: T): T {
    if (!isReplaced(child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <T extends Node>(node: T, before: Node | null): T {
    insertBefore.call(this, node, isReplaced(before) ? null : before);
    return node;
  };
}
