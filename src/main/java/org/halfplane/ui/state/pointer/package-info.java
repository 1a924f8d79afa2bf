/** What the pointer does in the region plot. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.pointer;
