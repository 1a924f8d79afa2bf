/** The figures that show how good a model is, and what it relies on. */
@NullMarked
package org.halfplane.plot.diagnostic;

import org.jspecify.annotations.NullMarked;
