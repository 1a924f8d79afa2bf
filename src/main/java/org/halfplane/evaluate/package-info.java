/** Scores and diagnostics of a model on rows whose answers are known. */
@NullMarked
package org.halfplane.evaluate;

import org.jspecify.annotations.NullMarked;
