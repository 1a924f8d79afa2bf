/** What the pointer does in the region plot. */
@NullMarked
package org.halfplane.ui.state.pointer;

import org.jspecify.annotations.NullMarked;
