/** The Compare tab, and the overlay of other runs on the regions. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.compare;
