/** The manual inside the window. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.help;
