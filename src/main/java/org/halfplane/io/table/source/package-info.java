/** A text file or a workbook as records of cells. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.table.source;
