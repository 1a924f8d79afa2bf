/** The rows as the output node sees them: in the coordinates of two or three hidden outputs. */
@NullMarked
package org.halfplane.plot.hidden;

import org.jspecify.annotations.NullMarked;
