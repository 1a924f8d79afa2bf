/** Scores and diagnostics of a model on rows whose answers are known. */
@org.jspecify.annotations.NullMarked
package org.halfplane.evaluate;
