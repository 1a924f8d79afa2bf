/** A model as a workbook of live formulas. */
@NullMarked
package org.halfplane.export.workbook;

import org.jspecify.annotations.NullMarked;
