/** Scores, explanations, predictions and reports. */
@NullMarked
package org.halfplane.workflow.results;

import org.jspecify.annotations.NullMarked;
