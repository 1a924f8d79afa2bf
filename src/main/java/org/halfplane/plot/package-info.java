/** Figures and view settings, without JavaFX. */
@NullMarked
package org.halfplane.plot;

import org.jspecify.annotations.NullMarked;
