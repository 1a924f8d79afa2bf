/** The rows as the output node sees them: in the coordinates of two or three hidden outputs. */
@org.jspecify.annotations.NullMarked
package org.halfplane.plot.hidden;
