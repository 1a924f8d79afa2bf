/** A text file or a workbook as records of cells. */
@NullMarked
package org.halfplane.io.table.source;

import org.jspecify.annotations.NullMarked;
