/** Figures and view settings, without JavaFX. */
@org.jspecify.annotations.NullMarked
package org.halfplane.plot;
