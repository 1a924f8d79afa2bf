/** The Evaluate tab: scores, the cut, and what the model relies on. */
@NullMarked
package org.halfplane.ui.view.evaluate;

import org.jspecify.annotations.NullMarked;
