/** The Evaluate tab: scores, the cut, and what the model relies on. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.evaluate;
