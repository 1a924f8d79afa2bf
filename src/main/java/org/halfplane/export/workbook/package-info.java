/** A model as a workbook of live formulas. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export.workbook;
