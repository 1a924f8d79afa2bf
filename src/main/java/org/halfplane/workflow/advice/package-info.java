/** The default choices for a table, and the reasons for them. */
@NullMarked
package org.halfplane.workflow.advice;

import org.jspecify.annotations.NullMarked;
