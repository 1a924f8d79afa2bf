/** The manual inside the window. */
@NullMarked
package org.halfplane.ui.view.help;

import org.jspecify.annotations.NullMarked;
