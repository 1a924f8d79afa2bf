/** The Compare tab, and the overlay of other runs on the regions. */
@NullMarked
package org.halfplane.ui.view.compare;

import org.jspecify.annotations.NullMarked;
