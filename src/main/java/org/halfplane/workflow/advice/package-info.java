/** The default choices for a table, and the reasons for them. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow.advice;
