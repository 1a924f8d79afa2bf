/** Scores, explanations, predictions and reports. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow.results;
